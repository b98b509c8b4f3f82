import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { inTime } from '@/api/waits';
import { browserStorage } from '@/storage/browser-storage';
import { Button, LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { savedChallengeOf, startChallenge, type ChallengeOrder } from '../launch';
import { PracticeStart } from '../lobby/practice-start';
import type { Progress } from '../run/progress';
import { SaveStorage } from '../run/save-storage';
import type { ChallengeParams } from './challenge-params';
import type { ChallengeFault } from './load-challenge';

/** The reader of replays is fetched only for those who open one. */
function load(params: ChallengeParams): Promise<ChallengeOrder | ChallengeFault> {
  return inTime(import('./load-challenge')).then(
    ({ loadChallenge }) => loadChallenge(params, location.hash),
    () => 'network',
  );
}

interface ChallengeStartProps {
  readonly params: ChallengeParams;
  readonly player: string;
  readonly onEnter: (run: Progress) => void;
}

/** Starts the challenge that an address names, or says why it cannot. */
export function ChallengeStart({ params, player, onEnter }: ChallengeStartProps): ReactNode {
  const t = useTranslations();
  const [found, setFound] = useState<ChallengeOrder | ChallengeFault>();
  const [tries, setTries] = useState(0);
  const title = t(`coach.goal.${params.goal}`);

  function tryAgain(): void {
    setFound(undefined);
    setTries((count) => count + 1);
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    void load(params).then((next) => signal.aborted || setFound(next));
    // The whole link, pasted over a cut one, differs only after the `#`, and loads no page.
    addEventListener('hashchange', tryAgain, { signal });
    return () => listening.abort();
  }, [params, tries]);

  if (found === undefined) return <Loading>{t('play.lobby.starting')}</Loading>;
  if (typeof found === 'string') {
    const retry = found === 'network' && <Button onClick={tryAgain}>{t('shell.retry')}</Button>;
    const toLobby = (
      <LinkButton href="/play?start=practice" prefetch={false}>
        {t('play.lobby.title')}
      </LinkButton>
    );
    return (
      <Page title={title} actions={toLobby} narrow>
        <Notice tone="bad" action={retry}>
          {t(`coach.fault.${found}`)}
        </Notice>
      </Page>
    );
  }
  return (
    <PracticeStart
      {...{ title, player, onEnter }}
      launch={() => startChallenge(found)}
      isSaved={savedChallengeOf(found, new SaveStorage(browserStorage)) !== undefined}
    />
  );
}

import { ReadDayTerms } from '@chaosforge/client/lobby';
import { rulesetOf } from '@chaosforge/content';
import type { TowerSource } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { hrefOf } from '@/boards/address';
import { Refused } from '@/refusal/refused';
import { useRunName } from '@/run-view/use-run-name';
import { Button, LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { practiseTower } from '../launch';
import type { Progress } from '../run/progress';
import { Unfinished } from './unfinished';
import { useUnfinished } from './use-unfinished';

interface TowerStartProps {
  readonly day: string;
  readonly player: string;
  readonly onEnter: (run: Progress) => void;
}

/** Starts a Practice run on a day's tower, or says why there is none. */
export function TowerStart({ day, ...rest }: TowerStartProps): ReactNode {
  const t = useTranslations('play.lobby');
  const { data, error, reload } = useQuery(ReadDayTerms, { day });
  if (!data && !error) return <Loading>{t('starting')}</Loading>;

  const daily = data?.daily;
  const rules = daily && rulesetOf(daily.ruleset);
  if (rules?.commonSecrets && daily?.secret) {
    return (
      <Start tower={{ rules, chapter: daily.chapter, commonSecret: daily.secret }} {...rest} />
    );
  }
  const toDaily = (
    <LinkButton href={hrefOf('/daily', { day: daily?.day })} prefetch={false}>
      <Glyph name="calendar" /> {t('modes.DAILY')}
    </LinkButton>
  );
  return (
    <Page title={t('practiseTower')} actions={toDaily}>
      {error ? (
        <Refused error={error} onRetry={reload} badInput={t('noTower')} />
      ) : (
        <Notice tone="warn">
          {daily && !rules ? t('unknownRuleset', { ruleset: daily.ruleset }) : t('noTower')}
        </Notice>
      )}
    </Page>
  );
}

interface StartProps extends Omit<TowerStartProps, 'day'> {
  readonly tower: TowerSource;
}

/** Starts at once, unless the run would take the place of a saved one. */
function Start({ tower, player, onEnter }: StartProps): ReactNode {
  const t = useTranslations('play.lobby');
  const nameOf = useRunName();
  const { me } = useSession();
  const unfinished = useUnfinished(player);
  const { nextToEvict } = unfinished.saves;
  const [asks] = useState(nextToEvict !== undefined);
  const start = (): void => onEnter(practiseTower(tower, me?.looks));

  const started = useRef(false);
  useEffect(() => {
    if (!asks && !started.current) start();
    started.current = true;
  });

  if (!asks) return <Loading>{t('starting')}</Loading>;
  return (
    <Page title={t('practiseTower')}>
      <Notice
        tone="warn"
        action={
          <Button tone="brass" onClick={start}>
            <Glyph name="fight" /> {t('start')}
          </Button>
        }
      >
        {nextToEvict
          ? t('replacesPractice', { run: nameOf(nextToEvict.save.ticket) })
          : t('about.PRACTICE')}
      </Notice>
      <Unfinished {...unfinished} onResume={onEnter} />
    </Page>
  );
}

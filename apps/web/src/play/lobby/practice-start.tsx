import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useErrorText } from '@/api/use-error-text';
import { Glyph } from '@/art';
import { useRunName } from '@/run-view/use-run-name';
import { Button } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import type { Progress } from '../run/progress';
import { Unfinished } from './unfinished';
import { useUnfinished } from './use-unfinished';

interface PracticeStartProps {
  readonly title: string;
  readonly player: string;
  readonly launch: () => Progress;
  /** Whether the run has a save already, and so needs no room. */
  readonly isSaved?: boolean;
  readonly onEnter: (run: Progress) => void;
}

/** Starts a Practice run at once, unless it would take the place of a saved one. */
export function PracticeStart(props: PracticeStartProps): ReactNode {
  const { title, player, launch, isSaved, onEnter } = props;
  const t = useTranslations('play.lobby');
  const errorText = useErrorText();
  const nameOf = useRunName();
  const unfinished = useUnfinished(player);
  const { nextToEvict } = unfinished.saves;
  const [asks] = useState(nextToEvict !== undefined && !isSaved);
  const [failure, setFailure] = useState<unknown>();

  function start(): void {
    try {
      onEnter(launch());
    } catch (cause) {
      setFailure(cause);
    }
  }

  const started = useRef(false);
  useEffect(() => {
    if (!asks && !started.current) start();
    started.current = true;
  });

  if (!asks && !failure) return <Loading>{t('starting')}</Loading>;
  return (
    <Page title={title}>
      {failure ? (
        <Notice tone="bad">{errorText(failure)}</Notice>
      ) : (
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
      )}
      <Unfinished {...unfinished} onResume={onEnter} />
    </Page>
  );
}

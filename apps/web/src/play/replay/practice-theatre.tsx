import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { browserStorage } from '@/storage/browser-storage';
import { runTimelineOf, type RunTimeline } from '@/theatre/run-timeline';
import { Theatre } from '@/theatre/theatre';
import { LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { practiceReplayOf } from '../run/practice-replay';
import { SaveStorage } from '../run/save-storage';

function endedRunOf(player: string): RunTimeline | null {
  const run = new SaveStorage(browserStorage, player).current;
  const replay = run && practiceReplayOf(run.save);
  const runTimeline = replay && runTimelineOf(replay);
  return typeof runTimeline === 'string' ? null : runTimeline;
}

/** The theatre, on the Practice run that this tab has just ended. */
export function PracticeTheatre({ player }: { readonly player: string }): ReactNode {
  const t = useTranslations();
  const [runTimeline] = useState(() => endedRunOf(player));
  if (!runTimeline) {
    const toPlay = <LinkButton href="/play">{t('shell.nav.play')}</LinkButton>;
    return (
      <Page title={t('coach.replay.name')} actions={toPlay} narrow>
        <Notice>{t('coach.replay.gone')}</Notice>
      </Page>
    );
  }
  return (
    <Theatre runTimeline={runTimeline} source={t('coach.replay.name')}>
      <LinkButton size="small" href="/play">
        <Glyph name="previous" /> {t('coach.replay.back')}
      </LinkButton>
    </Theatre>
  );
}

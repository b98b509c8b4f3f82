import type { Replay } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { CompareDialog } from '@/theatre/compare';
import { runTimelineOf } from '@/theatre/run-timeline';
import { challengedReplayOf } from '../run/practice-replay';
import type { SavedRun } from '../run/save-format';

interface PracticeCompareProps {
  readonly save: SavedRun;
  readonly replay: Replay;
  readonly onClose: () => void;
}

/** The theatre's Compare. After a challenge, it opens on the run that was challenged. */
export function PracticeCompare({ save, replay, onClose }: PracticeCompareProps): ReactNode {
  const t = useTranslations('coach.pace');
  const [[own, rival]] = useState(() =>
    [replay, challengedReplayOf(save)].map((one) => {
      const runTimeline = one && runTimelineOf(one);
      return typeof runTimeline === 'string' ? null : runTimeline;
    }),
  );
  const name = save.challenge?.name ?? t('original');
  const first = rival ? { name, runTimeline: rival } : undefined;
  return own && <CompareDialog runTimeline={own} first={first} onClose={onClose} />;
}

import { fatalFightOf, type Defeat } from '@chaosforge/review';
import { useState } from 'react';
import { countUntil } from '../../battle/battle-timeline';
import { useClock } from '../../battle/playhead';
import { useDefeat } from '../../review/use-defeat';
import type { JobResult } from '../../review/use-jobs';
import { runTimeOf, type BattleScene } from '../run-timeline';
import { knownUntil, type Playback } from '../use-playback';
import { mistakesIn, type Advice, type ReviewDepth } from './reviewed-floor';
import { fightOf, useFloorReviews, type FloorReviews } from './use-floor-reviews';

/** The review of the run on show, as far as its viewer may know it. */
export interface TheatreReview extends FloorReviews {
  /** The battle that ended the run, if one did. */
  readonly fatal: BattleScene | null;
  readonly defeat: JobResult<Defeat>;
  readonly rescue: Advice | null;
  /** Worst first. */
  readonly mistakes: readonly Advice[];
  /** The advice whose dialog is open. */
  readonly opened: Advice | null;
  readonly open: (advice: Advice | null) => void;
  /** Goes to the squad as it was about to fight. */
  readonly showDecision: (battle: BattleScene) => void;
}

/** A run with no replay is being followed live, and nothing may run ahead of its spectator. */
function seenUntil(playback: Playback): number {
  return playback.runTimeline.replay ? knownUntil(playback) : playback.playhead.furthest;
}

export function useTheatreReview(playback: Playback, wanted: ReviewDepth): TheatreReview {
  const { runTimeline, playhead, show } = playback;
  const { battles, scenes } = runTimeline;
  const begun = useClock(playhead, () => countUntil(battles, seenUntil(playback)));
  // Which floors cost the most depends on how they ended, so that waits for the battle's end.
  const decided = useClock(playhead, () => {
    const last = battles[begun - 1];
    const fighting = last && seenUntil(playback) < runTimeOf(last, last.timeline.decidedAt);
    return fighting ? begun - 1 : begun;
  });
  const reviews = useFloorReviews(runTimeline, wanted, begun);

  const ended = reviews.depth === 'whole' && decided === battles.length;
  const fatal = (ended && fatalFightOf(battles.map(fightOf)) && battles.at(-1)) || null;
  const defeat = useDefeat(fatal?.state ?? null);
  const found = defeat.value?.rescue;
  const rescue =
    fatal && found
      ? { ...found, battle: fatal, margin: defeat.value.margin, betterMargin: found.margin }
      : null;

  const [opened, setOpened] = useState<Advice | null>(null);
  const showDecision = (battle: BattleScene): void =>
    show((scenes[scenes.indexOf(battle) - 1] ?? battle).at);
  return {
    ...reviews,
    retry() {
      reviews.retry();
      defeat.retry();
    },
    fatal,
    defeat,
    rescue,
    mistakes: mistakesIn(reviews.floors.slice(0, decided), rescue),
    opened: reviews.depth === 'whole' ? opened : null,
    open(advice) {
      if (advice) showDecision(advice.battle);
      setOpened(advice);
    },
    showDecision,
  };
}

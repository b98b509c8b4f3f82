import type { Action } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { playCue, type Cue } from '@/battle/sound';
import { useGameText } from '@/run-view';
import { useToast } from '@/ui/toast';
import type { LocalRun } from './run/use-run';

const CUES: Partial<Record<Action['type'], Cue>> = {
  buy: 'buy',
  buyCell: 'buy',
  reroll: 'buy',
  repair: 'buy',
  replace: 'buy',
  sell: 'sell',
  buyMerge: 'merge',
  merge: 'merge',
  promote: 'merge',
  fuse: 'merge',
  upgrade: 'merge',
  bless: 'bless',
};

interface Play {
  /** Returns whether the actions were played, having told the player if not. */
  readonly play: (actions: readonly Action[]) => boolean;
  readonly toast: ReactNode;
}

/** Plays the player's actions with their sounds. `stalled` is whether the server fails to answer. */
export function usePlay(run: LocalRun, stalled: boolean): Play {
  const t = useTranslations();
  const game = useGameText();
  const { toast, say } = useToast();

  function play(actions: readonly Action[]): boolean {
    if (run.progress.save.pending) {
      if (stalled) say(t('play.waiting'));
      return false;
    }
    const refusal = run.play(actions);
    if (refusal) say(refusal === 'outdated' ? t('play.caughtUp') : game.word(`refusal.${refusal}`));
    playCue(refusal ? 'refuse' : ((actions[0] && CUES[actions[0].type]) ?? 'place'));
    return !refusal;
  }

  return { play, toast };
}

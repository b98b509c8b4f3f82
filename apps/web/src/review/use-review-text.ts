import type { RunState } from '@chaosforge/engine';
import type { Defeat, Move } from '@chaosforge/review';
import { useFormatter, useTranslations } from 'next-intl';
import { useGameText } from '@/run-view/use-game-text';
import { useMemberName } from '@/run-view/use-member-name';

export interface ReviewText {
  /** "9% short. With the Mage in the back row you win 9 times in 10." */
  readonly defeat: (defeat: Defeat) => string;
  /** "Put the Mage in the back row." */
  readonly move: (move: Move) => string;
}

/** A sentence with more is too long to read. */
const CHANGES_MAX = 4;

/** Rounded down, so that "10 times in 10" is said only of a fight that was never lost. */
const inTen = (winRate: number): number => Math.floor(winRate * 10);

/** Words a review of the fight that `state` is about to begin. */
export function useReviewText(state: RunState): ReviewText {
  const t = useTranslations('review');
  const format = useFormatter();
  const game = useGameText();
  const memberName = useMemberName(state);

  const say = (form: 'with' | 'do', move: Move): string =>
    t(`${form}.${move.kind === 'row' ? move.row : move.kind}`, {
      member: 'member' in move ? memberName(move.member) : '',
      item: 'item' in move ? game.word(`item.${move.item}.name`) : '',
      fitting: 'fitting' in move ? game.word(`fitting.${move.fitting}.name`) : '',
    });

  const shortened = (changes: string[]): string[] => {
    if (changes.length <= CHANGES_MAX) return changes;
    const named = changes.slice(0, CHANGES_MAX - 1);
    return [...named, t('more', { count: changes.length - named.length })];
  };

  const standing = ({ margin, winRate }: Defeat): string => {
    if (margin < 100) return t('short', { percent: 100 - margin });
    return inTen(winRate) > 5 ? t('unlucky', { wins: Math.min(9, inTen(winRate)) }) : t('close');
  };

  const defeat = (lost: Defeat): string => {
    const { rescue, margin } = lost;
    if (!rescue) return margin < 100 ? t('lost', { standing: standing(lost) }) : standing(lost);
    const changes = format.list(shortened(rescue.moves.map((move) => say('with', move))));
    return t('rescued', { standing: standing(lost), changes, wins: inTen(rescue.winRate) });
  };

  return { defeat, move: (move) => say('do', move) };
}

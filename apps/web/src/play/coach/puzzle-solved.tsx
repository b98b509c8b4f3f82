import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import type { Progress } from '../run/progress';
import { puzzleFloorOf } from './puzzle';

/** Follows the fight of a puzzle, if it was won. */
export function PuzzleSolved({ progress }: { readonly progress: Progress }): ReactNode {
  const t = useTranslations('coach.puzzle');
  const floor = puzzleFloorOf(progress);
  const won = floor !== null && progress.state.outcomes[floor - 1]?.won;
  return won && <Notice tone="good">{t('solved')}</Notice>;
}

import type { Ticket } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { roman } from './use-game-text';

/** What tells a player's runs apart, such as "Arena, chapter II". */
export function useRunName(): (run: Pick<Ticket, 'mode' | 'chapter'>) => string {
  const t = useTranslations('runs');
  return ({ mode, chapter }) => t('name', { mode: t(`mode.${mode}`), chapter: roman(chapter) });
}

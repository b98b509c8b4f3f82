import { MODES, type Ticket } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRulesetMark } from '@/boards/ruleset-names';
import { roman } from './roman';

type NamedRun = Pick<Ticket, 'mode' | 'chapter'> & Partial<Pick<Ticket, 'ruleset' | 'common'>>;

/** What tells a player's runs apart, such as "Arena, chapter II". */
export function useRunName(): (run: NamedRun) => string {
  const t = useTranslations('runs');
  const marked = useRulesetMark();
  return ({ mode, chapter, ruleset, common }) => {
    const kind =
      common?.draws === 'tower' && !MODES[mode].ranked ? t('towerPractice') : t(`mode.${mode}`);
    return marked(t('name', { mode: kind, chapter: roman(chapter) }), ruleset);
  };
}

import { CURRENT_RULESET_ID } from '@chaosforge/content';
import { useTranslations } from 'next-intl';

/** A ruleset as a picker lists it. */
export function useRulesetName(): (ruleset: number) => string {
  const t = useTranslations('runs');
  return (ruleset) => t(ruleset === CURRENT_RULESET_ID ? 'currentRuleset' : 'ruleset', { ruleset });
}

/** Adds the ruleset to the name of a run or a board, unless it is the current one. */
export function useRulesetMark(): (name: string, ruleset?: number) => string {
  const t = useTranslations('runs');
  return (name, ruleset = CURRENT_RULESET_ID) =>
    ruleset === CURRENT_RULESET_ID ? name : `${name} · ${t('ruleset', { ruleset })}`;
}

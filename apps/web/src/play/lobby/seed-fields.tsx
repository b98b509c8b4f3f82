import { currentRuleset, rulesetOf, rulesets } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useRulesetName } from '@/boards/ruleset-names';
import { SelectField, TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { SEED_LENGTH_MAX } from './lobby-params';

interface SeedChoice {
  readonly seed: string;
  readonly ruleset: number;
}

interface SeedFieldsProps {
  readonly choice: SeedChoice;
  readonly onChange: (choice: SeedChoice) => void;
}

/** A Practice run's seed, and the ruleset by which it is played. */
export function SeedFields({ choice, onChange }: SeedFieldsProps): ReactNode {
  const t = useTranslations('play.lobby');
  const runs = useTranslations('runs');
  const nameOf = useRulesetName();
  const { seed, ruleset } = choice;
  const known = rulesetOf(ruleset) !== undefined;
  return (
    <>
      <TextField
        label={t('seed')}
        hint={t('seedHint')}
        value={seed}
        maxLength={SEED_LENGTH_MAX}
        autoComplete="off"
        onChange={({ target }) => onChange({ ruleset, seed: target.value })}
      />
      <SelectField
        label={runs('by.ruleset')}
        hint={known && ruleset !== currentRuleset.id && t('olderRuleset')}
        value={ruleset}
        onChange={({ target }) => onChange({ seed, ruleset: Number(target.value) })}
      >
        {!known && <option value={ruleset}>{nameOf(ruleset)}</option>}
        {rulesets.toReversed().map(({ id }) => (
          <option key={id} value={id}>
            {nameOf(id)}
          </option>
        ))}
      </SelectField>
      {!known && <Notice tone="warn">{t('unknownRuleset', { ruleset })}</Notice>}
    </>
  );
}

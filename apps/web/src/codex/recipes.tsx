import { currentRuleset as rules } from '@chaosforge/content';
import type { FusionSpec } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { Glyph } from '../art';
import { WareCard } from '../run-view/cards/ware-card';
import { useGameText } from '../run-view/use-game-text';
import styles from './codex.module.css';
import { Entry, Shape } from './entry';

export function RecipeEntry({ inputs, output }: FusionSpec): ReactNode {
  const t = useTranslations('codex');
  const game = useGameText();
  const format = useFormatter();
  const parts = rules.items.filter(({ id }) => inputs.includes(id));
  const figure = [...parts, output].map((spec, index) => (
    <Fragment key={spec.id}>
      {index > 0 && <Glyph name={spec === output ? 'next' : 'plus'} />}
      <Shape spec={spec} />
    </Fragment>
  ));
  return (
    <Entry figure={figure}>
      <p className={styles.recipe}>
        {t('recipes.from', { parts: format.list(parts.map(game.ware)) })}
      </p>
      <WareCard rules={rules} spec={output} />
    </Entry>
  );
}

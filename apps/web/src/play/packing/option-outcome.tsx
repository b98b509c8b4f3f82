import { durabilityMaxOf, durabilityOf, findItem, squadUpkeepOf } from '@chaosforge/engine';
import type { Action, Goods, RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { roman } from '@/run-view';
import { StatGlyph, useFigure } from '@/run-view/amounts';
import { dryRun } from '@/run-view/consequences';
import styles from './inspector.module.css';

interface OptionOutcomeProps {
  readonly state: RunState;
  readonly held: Goods;
  readonly actions: readonly Action[];
}

/** What a button would make of the held item, in the few figures that fit on the button. */
export function OptionOutcome({ state, held, actions }: OptionOutcomeProps): ReactNode {
  const t = useTranslations('play');
  const format = useFormatter();
  const figure = useFigure();
  const after = dryRun(state, actions).state;
  const [old, item] = [findItem(state, held.uid), after && findItem(after, held.uid)];
  if (!after || !old || !item) return null;
  if (item.tier !== old.tier) return <span>{`→ ${roman(item.tier)}`}</span>;
  if (item.undercharged !== old.undercharged) {
    const strength = item.undercharged ? state.rules.gear.underchargedPercent : 100;
    const upkeep = squadUpkeepOf(after) - squadUpkeepOf(state);
    return (
      <>
        <span>{format.number(strength / 100, { style: 'percent' })}</span>
        {upkeep !== 0 && (
          <span>
            <StatGlyph stat="upkeep" labelled /> {figure(upkeep, true)}
          </span>
        )}
      </>
    );
  }
  if (item.wear === old.wear) return null;
  return (
    <>
      <span>
        <StatGlyph stat="durability" labelled /> {`${durabilityOf(item)}/${durabilityMaxOf(item)}`}
      </span>
      {item.scars > old.scars && <span className={styles.scar}> {t('scar')}</span>}
    </>
  );
}

import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon, type GlyphName } from '@/art';
import styles from './amounts.module.css';
import { shownChange, shownFigure } from './figures';

/** A sum of Ochl. `short` marks one that the reserve cannot meet. */
export function Ochl({
  amount,
  short,
}: {
  readonly amount: number;
  readonly short?: boolean;
}): ReactNode {
  const t = useTranslations('run');
  const format = useFormatter();
  return (
    <span className={clsx(styles.ochl, short && styles.worse)}>
      <Icon kind="currency" id="ochl" size="1.15em" label={t('ochl')} />
      {format.number(amount)}
    </span>
  );
}

const GLYPHS = {
  hp: 'hp',
  def: 'def',
  atk: 'atk',
  spd: 'spd',
  dps: 'fight',
  upkeep: 'upkeep',
  durability: 'durability',
  worth: 'sell',
} as const satisfies Record<string, GlyphName>;

export type StatName = keyof typeof GLYPHS;

export function StatGlyph({
  stat,
  labelled,
}: {
  readonly stat: StatName;
  readonly labelled?: boolean;
}): ReactNode {
  const t = useTranslations('run.stat');
  return (
    <Glyph name={GLYPHS[stat]} className={styles[stat]} label={labelled ? t(stat) : undefined} />
  );
}

export function useFigure(): (value: number, signed?: boolean) => string {
  const format = useFormatter();
  return (value, signed) =>
    format.number(shownFigure(value), {
      signDisplay: signed ? 'exceptZero' : 'auto',
    });
}

interface StatProps {
  readonly stat: StatName;
  readonly value: number;
  /** What it is about to become. */
  readonly next?: number;
}

export function Stat({ stat, value, next = value }: StatProps): ReactNode {
  const t = useTranslations('run.stat');
  const figure = useFigure();
  const format = useFormatter();
  const change = shownChange(value, next);
  const better = change > 0 !== (stat === 'upkeep');
  return (
    <span className={styles.stat} title={t(stat)}>
      <StatGlyph stat={stat} labelled />
      {figure(value)}
      {change !== 0 && (
        <b className={clsx(styles.change, better ? styles.better : styles.worse)}>
          {format.number(change, { signDisplay: 'exceptZero' })}
        </b>
      )}
    </span>
  );
}

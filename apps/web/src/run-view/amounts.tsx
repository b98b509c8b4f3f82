import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, Icon, type GlyphName } from '@/art';
import styles from './amounts.module.css';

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

/** Small figures keep a decimal place. */
export function useFigure(): (value: number, signed?: boolean) => string {
  const format = useFormatter();
  return (value, signed) =>
    format.number(value, {
      maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0,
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
  const better = next > value !== (stat === 'upkeep');
  return (
    <span className={styles.stat} title={t(stat)}>
      <StatGlyph stat={stat} labelled />
      {figure(value)}
      {figure(next) !== figure(value) && (
        <b className={clsx(styles.change, better ? styles.better : styles.worse)}>
          {figure(next - value, true)}
        </b>
      )}
    </span>
  );
}

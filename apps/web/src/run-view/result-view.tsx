'use client';

import {
  FLOORS_PER_CHAPTER,
  TICKS_PER_SECOND,
  resultBreakdownOf,
  type RunState,
} from '@chaosforge/engine';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import type { MessageKey } from '@/i18n/keys';
import { Panel } from '@/ui/panel';
import { FinalSale } from './final-sale';
import styles from './result-view.module.css';
import { useRunName } from './use-run-name';

const GLYPHS = {
  victory: 'trophy',
  fallen: 'skull',
  timeout: 'clock',
  retreat: 'retreat',
} as const;

/** Why a run's log ends in a retreat, which the log itself does not say. */
export type StopCause = 'retreat' | 'midnight' | 'idle' | 'voided';

function headlineOf(
  { ending, ticket }: RunState,
  stopCause?: StopCause,
): MessageKey<'run.result.ending'> {
  if (ending === 'fallen' || ending === 'timeout') return ending;
  if (ending !== 'victory') return stopCause ?? 'left';
  if (ticket.floors < FLOORS_PER_CHAPTER) return 'firstTrial';
  return ticket.floors > FLOORS_PER_CHAPTER ? 'depths' : 'victory';
}

/** How a run ended, and the working of its score and merit. `children` go under the headline. */
export function ResultView({
  state,
  stopCause,
  children,
}: {
  readonly state: RunState;
  readonly stopCause?: StopCause;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useTranslations('run.result');
  const sale = useTranslations('table.sale');
  const format = useFormatter();
  const name = useRunName()(state.ticket);
  const breakdown = resultBreakdownOf(state);
  const { result, ochl, score, meritThousandths: merit, meritPercent } = breakdown;
  const { finalSale } = state.rules;
  const { score: points, merit: terms, floorsWonMin } = state.rules.rewards;
  // The floors of earlier chapters count too, which is why a higher chapter scores more.
  const floors = { won: state.floorsWon, below: result.floorReached - state.floorsWon };
  const floorTerm = floors.below > 0 ? 'floorsAndBelowTerm' : 'floorsTerm';
  const ochlTerm = finalSale
    ? sale('term', { ...ochl, each: points.ochl })
    : t('ochlTerm', { ochl: ochl.reserve, each: points.ochl });
  const ending = state.ending ?? 'retreat';
  const term = (thousandths: number): string =>
    format.number(thousandths / 1000, { maximumFractionDigits: 1 });
  const share = meritPercent === 0 ? 'tooShort' : result.cleared ? 'clearShare' : 'lostShare';

  return (
    <div className={styles.result}>
      <div className={clsx(styles.headline, ending === 'victory' && styles.victory)}>
        <Glyph name={GLYPHS[ending]} size={56} />
        <h2>{t(`ending.${headlineOf(state, stopCause)}`)}</h2>
        <p>{name}</p>
        <p>
          {t('summary', {
            won: state.floorsWon,
            floors: state.ticket.floors,
            seconds: Math.round(result.battleTicks / TICKS_PER_SECOND),
          })}
        </p>
      </div>
      {children}
      {finalSale && <FinalSale breakdown={breakdown} />}
      <div className={styles.sums}>
        <Sum
          title={t('score')}
          total={format.number(result.score)}
          rows={[
            [t(floorTerm, { ...floors, each: points.floor }), format.number(score.floors)],
            [ochlTerm, format.number(score.ochl)],
            [t('clearTerm'), format.number(score.clear)],
          ]}
        />
        <Sum
          title={t('merit')}
          total={format.number(result.meritXp)}
          rows={[
            [t(floorTerm, { ...floors, each: terms.floor }), term(merit.floors)],
            [t('scoreTerm', { divisor: terms.scoreDivisor }), term(merit.score)],
            [t('monsterTerm'), term(merit.monsters)],
            [
              t(share, { floors: floorsWonMin }),
              `× ${format.number(meritPercent / 100, { style: 'percent' })}`,
            ],
          ]}
        />
      </div>
    </div>
  );
}

interface SumProps {
  readonly title: string;
  readonly total: string;
  readonly rows: readonly (readonly [string, string])[];
}

function Sum({ title, total, rows }: SumProps): ReactNode {
  return (
    <Panel title={title} actions={<strong className={styles.total}>{total}</strong>}>
      <dl className={styles.terms}>
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

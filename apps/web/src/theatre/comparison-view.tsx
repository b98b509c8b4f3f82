import { MODES, TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { Glyph } from '../art';
import { Wearing } from '../art/wearing';
import { Ochl, SquadView } from '../run-view';
import { Stat } from '../run-view/amounts';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { compare, type FloorResult } from './comparison';
import styles from './dialogs.module.css';
import type { ReplayFault } from './replay-fault';
import { ComparedMargins } from './review/compared-margins';
import { MarginLegend } from './review/margin-chart';
import { marginScaleOf } from './review/margin-scale';
import { useFloorReviews, type FloorReviews } from './review/use-floor-reviews';
import type { RunTimeline } from './run-timeline';

export interface ComparedRun {
  readonly name: string;
  readonly runTimeline: RunTimeline;
  readonly fault?: ReplayFault | null;
}

function useReviewOf({ runTimeline, fault }: ComparedRun): FloorReviews {
  return useFloorReviews(runTimeline, fault ? 'none' : 'whole');
}

function ResultCell({ result }: { readonly result: FloorResult | null }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  if (!result) return <td>–</td>;
  return (
    <td>
      <span className={styles.result}>
        <span data-status={result.won ? 'passed' : 'failed'}>
          <Glyph
            name={result.won ? 'check' : 'skull'}
            label={t(`battle.verdict.${result.battle.timeline.verdict}`)}
          />{' '}
          {t('battle.seconds', { seconds: Math.round(result.ticks / TICKS_PER_SECOND) })}
        </span>
        <span>
          <Glyph name="hp" label={t('theatre.charts.member')} />{' '}
          {format.number(result.health, { style: 'percent' })}
        </span>
        <Ochl amount={result.reserve} />
        {result.worth !== null && <Stat stat="worth" value={result.worth} />}
      </span>
    </td>
  );
}

/** Two runs floor by floor, with their margins and the satchels that each took into one floor's battle. */
export function ComparisonView({
  one,
  other,
}: {
  readonly one: ComparedRun;
  readonly other: ComparedRun;
}): ReactNode {
  const t = useTranslations('theatre.compare');
  const review = useTranslations('theatre.review');
  const format = useFormatter();
  const { rows, openedAt } = useMemo(
    () => compare(one.runTimeline, other.runTimeline),
    [one.runTimeline, other.runTimeline],
  );
  const [picked, setPicked] = useState(openedAt ?? 0);
  const gap = rows.at(-1)?.gap ?? 0;
  const widest = Math.max(1, ...rows.map((row) => Math.abs(row.gap)));
  const rulesets = { one: one.runTimeline.ticket.ruleset, other: other.runTimeline.ticket.ruleset };
  // A race is won on points, and its runs' scores count for nothing.
  const scored = ![one, other].every(({ runTimeline }) => MODES[runTimeline.ticket.mode].refereed);
  const sides = [
    { ...one, reviews: useReviewOf(one) },
    { ...other, reviews: useReviewOf(other) },
  ];
  const scale = marginScaleOf(sides.flatMap(({ reviews }) => reviews.floors));
  const reviewed = sides.some(({ reviews }) => reviews.depth !== 'none');

  return (
    <>
      {rulesets.one !== rulesets.other && <Notice tone="warn">{t('rulesets', rulesets)}</Notice>}
      {scored && (
        <Notice>
          {openedAt === null
            ? t('level')
            : t('opened', {
                name: (gap > 0 ? one : other).name,
                floor: openedAt + 1,
                gap: Math.abs(gap),
              })}
        </Notice>
      )}
      {reviewed && (
        <div className={styles.aboutMargin}>
          <p className="text-note">
            <b>{review('margin')}</b> · {review('about')}
          </p>
          <MarginLegend />
        </div>
      )}
      <div className={styles.squads}>
        {sides.map(({ name, reviews }, side) => (
          <div key={side}>
            {reviewed && <h3>{t('satchels', { name, floor: picked + 1 })}</h3>}
            <ComparedMargins
              {...{ name, reviews, scale, picked }}
              length={Math.max(1, rows.length)}
              onPick={setPicked}
            />
          </div>
        ))}
      </div>
      <table className={styles.floors}>
        <thead>
          <tr>
            {[t('floor'), one.name, other.name, ...(scored ? [t('gap')] : [])].map(
              (heading, column) => (
                <th key={column} scope="col">
                  {heading}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} data-opened={scored && index === openedAt ? '' : undefined}>
              <th scope="row">
                <Button
                  size="small"
                  aria-pressed={index === picked}
                  onClick={() => setPicked(index)}
                >
                  {format.number(index + 1)}
                </Button>
              </th>
              <ResultCell result={row.results[0]} />
              <ResultCell result={row.results[1]} />
              {scored && (
                <td
                  className={styles.gap}
                  data-status={['failed', 'skipped', 'passed'][Math.sign(row.gap) + 1]}
                >
                  {format.number(row.gap, { signDisplay: 'exceptZero' })}
                  <i style={{ width: `${(100 * Math.abs(row.gap)) / widest}%` }} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.squads}>
        {[one, other].map(({ name }, side) => {
          const result = rows[picked]?.results[side];
          return (
            <div key={side}>
              <h3>{t('satchels', { name, floor: picked + 1 })}</h3>
              {result ? (
                <Wearing looks={result.battle.state.ticket.looks}>
                  <SquadView state={result.battle.state} />
                </Wearing>
              ) : (
                <p>{t('notReached')}</p>
              )}
            </div>
          );
        })}
      </div>
    </>
  );
}

import { TICKS_PER_SECOND } from '@chaosforge/engine';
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
import type { RunTimeline } from './run-timeline';

export interface ComparedRun {
  readonly name: string;
  readonly runTimeline: RunTimeline;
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

/** Two runs floor by floor, over the satchels that each took into one floor's battle. */
export function ComparisonView({
  one,
  other,
}: {
  readonly one: ComparedRun;
  readonly other: ComparedRun;
}): ReactNode {
  const t = useTranslations('theatre.compare');
  const format = useFormatter();
  const { rows, openedAt } = useMemo(
    () => compare(one.runTimeline, other.runTimeline),
    [one.runTimeline, other.runTimeline],
  );
  const [picked, setPicked] = useState(openedAt ?? 0);
  const gap = rows.at(-1)?.gap ?? 0;
  const widest = Math.max(1, ...rows.map((row) => Math.abs(row.gap)));
  const rulesets = { one: one.runTimeline.ticket.ruleset, other: other.runTimeline.ticket.ruleset };

  return (
    <>
      {rulesets.one !== rulesets.other && <Notice tone="warn">{t('rulesets', rulesets)}</Notice>}
      <Notice>
        {openedAt === null
          ? t('level')
          : t('opened', {
              name: (gap > 0 ? one : other).name,
              floor: openedAt + 1,
              gap: Math.abs(gap),
            })}
      </Notice>
      <table className={styles.floors}>
        <thead>
          <tr>
            {[t('floor'), one.name, other.name, t('gap')].map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} data-opened={index === openedAt ? '' : undefined}>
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
              <td
                className={styles.gap}
                data-status={['failed', 'skipped', 'passed'][Math.sign(row.gap) + 1]}
              >
                {format.number(row.gap, { signDisplay: 'exceptZero' })}
                <i style={{ width: `${(100 * Math.abs(row.gap)) / widest}%` }} />
              </td>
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

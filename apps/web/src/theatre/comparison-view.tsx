import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { Wearing } from '../art/wearing';
import { Ochl, SquadView } from '../run-view';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { compare } from './comparison';
import type { Leg } from './comparison';
import styles from './dialogs.module.css';
import type { Reel } from './reel';

export interface Contender {
  readonly name: string;
  readonly reel: Reel;
}

function LegCell({ leg }: { readonly leg: Leg | null }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  if (!leg) return <td>–</td>;
  return (
    <td>
      <span className={styles.leg}>
        <span data-status={leg.won ? 'passed' : 'failed'}>
          <Glyph
            name={leg.won ? 'check' : 'skull'}
            label={t(`battle.verdict.${leg.battle.film.verdict}`)}
          />{' '}
          {t('battle.seconds', { seconds: Math.round(leg.ticks / TICKS_PER_SECOND) })}
        </span>
        <span>
          <Glyph name="hp" label={t('theatre.charts.member')} />{' '}
          {format.number(leg.health, { style: 'percent' })}
        </span>
        <Ochl amount={leg.reserve} />
      </span>
    </td>
  );
}

/** Two runs floor by floor, over the satchels that each took into one floor's battle. */
export function ComparisonView({
  one,
  other,
}: {
  readonly one: Contender;
  readonly other: Contender;
}): ReactNode {
  const t = useTranslations('theatre.compare');
  const format = useFormatter();
  const { rows, openedAt } = useMemo(() => compare(one.reel, other.reel), [one.reel, other.reel]);
  const [picked, setPicked] = useState(openedAt ?? 0);
  const gap = rows.at(-1)?.gap ?? 0;
  const widest = Math.max(1, ...rows.map((row) => Math.abs(row.gap)));

  return (
    <>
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
              <LegCell leg={row.legs[0]} />
              <LegCell leg={row.legs[1]} />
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
          const leg = rows[picked]?.legs[side];
          return (
            <div key={side}>
              <h3>{t('satchels', { name, floor: picked + 1 })}</h3>
              {leg ? (
                <Wearing looks={leg.battle.state.ticket.looks}>
                  <SquadView state={leg.battle.state} />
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

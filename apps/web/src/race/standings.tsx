import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, type GlyphName } from '@/art';
import { Rank } from '@/boards/rank';
import { byPlace, hasEnded, type LiveRace, type Racer } from './live-race';
import { RacerName } from './racer-name';
import styles from './standings.module.css';

const GLYPHS = {
  committed: 'check',
  choosing: 'clock',
  silent: 'pause',
  LEFT: 'retreat',
  DROPPED: 'retreat',
  DISQUALIFIED: 'eye-off',
} as const satisfies Record<string, GlyphName>;

function stateOf(racer: Racer, ended: boolean): keyof typeof GLYPHS | null {
  if (racer.fate !== 'RACING') return racer.fate;
  if (ended) return null;
  if (racer.committed) return 'committed';
  return racer.silent ? 'silent' : 'choosing';
}

interface StandingsProps {
  readonly live: Pick<LiveRace, 'race' | 'me'>;
  /** For a side column: short rows, with each racer's state as a mark alone. */
  readonly compact?: boolean;
  /** Makes each name a button. */
  readonly onPick?: (racer: Racer) => void;
  /** What stands at the end of a racer's row. */
  readonly aside?: (racer: Racer) => ReactNode;
}

/** The racers by place, with their points and who has committed. */
export function Standings({ live, compact, onPick, aside }: StandingsProps): ReactNode {
  const t = useTranslations('race');
  const { race, me } = live;
  const ended = hasEnded(race);
  const most = Math.max(1, ...race.racers.map(({ points }) => points));
  return (
    <ol className={clsx(styles.standings, compact && styles.compact)} aria-label={t('standings')}>
      {byPlace(race.racers).map((racer) => {
        const state = stateOf(racer, ended);
        return (
          <li
            key={racer.id}
            aria-current={racer.id === me?.id || undefined}
            data-state={state ?? undefined}
            style={{ '--share': racer.points / most }}
          >
            <span className={styles.place}>
              {racer.place === null ? '–' : <Rank rank={racer.place} />}
            </span>
            <span className={styles.who}>
              {onPick ? (
                <button type="button" onClick={() => onPick(racer)}>
                  <RacerName racer={racer} />
                </button>
              ) : (
                <RacerName racer={racer} linked={ended} />
              )}
              {racer.id === me?.id && <mark>{t('you')}</mark>}
            </span>
            {state && (
              <span className={styles.state} title={t(`state.${state}`)}>
                <Glyph name={GLYPHS[state]} /> <span>{t(`state.${state}`)}</span>
              </span>
            )}
            <span className={styles.points}>
              {t.rich('points', { points: racer.points, b: (figure) => <b>{figure}</b> })}
            </span>
            {aside?.(racer)}
          </li>
        );
      })}
    </ol>
  );
}

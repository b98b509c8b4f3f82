import { TICKS_PER_SECOND, localFloorOf } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useMemo } from 'react';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { countUntil } from '../battle/film';
import { useClock } from '../battle/playhead';
import { MARK_KINDS, floorsOf, marksOf } from './landmarks';
import type { Mark } from './landmarks';
import { sceneAt } from './reel';
import styles from './timeline.module.css';
import { horizonOf, knownUntil } from './use-projector';
import type { Projector } from './use-projector';

/** Marks of one kind that lie nearer than this share of the timeline show as one. */
const MARK_GAP = 0.03;

export function useStopwatch(): (ticks: number) => string {
  const format = useFormatter();
  return (ticks) => {
    const seconds = Math.floor(ticks / TICKS_PER_SECOND);
    const rest = format.number(seconds % 60, { minimumIntegerDigits: 2 });
    return `${format.number(Math.floor(seconds / 60))}:${rest}`;
  };
}

function thinned(marks: readonly Mark[], gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    const last = kept.findLast(({ kind }) => kind === mark.kind);
    if (!last || mark.at - last.at >= gap) kept.push(mark);
  }
  return kept;
}

const Track = memo(function Track({ projector }: { readonly projector: Projector }) {
  const { reel, playhead, show } = projector;
  const t = useTranslations('theatre');
  const format = useFormatter();
  const marks = useMemo(() => marksOf(reel), [reel]);
  const floors = useMemo(() => floorsOf(reel), [reel]);
  const horizon = useClock(playhead, () => horizonOf(projector));
  const marksKnown = useClock(playhead, () => countUntil(marks, knownUntil(projector)));
  const across = (ticks: number): string => `${(100 * ticks) / horizon}%`;
  return (
    <>
      {/* For the pointer only: the keys step to the same moments. */}
      <div className={styles.marks} aria-hidden>
        {thinned(marks.slice(0, marksKnown), horizon * MARK_GAP).map(({ at, kind }) => (
          <span
            key={`${kind}${at}`}
            data-mark={kind}
            style={{ left: across(at) }}
            title={t(`mark.${kind}`)}
            onClick={() => show(at)}
          >
            <Glyph name={kind} />
          </span>
        ))}
      </div>
      <div className={styles.track} aria-hidden>
        {reel.battles.map(
          ({ at, ticks }) =>
            at < horizon && <i key={at} style={{ left: across(at), width: across(ticks) }} />,
        )}
        {floors.map(
          ({ at, state }) =>
            at < horizon && (
              <b key={at} style={{ left: across(at) }}>
                {format.number(localFloorOf(state.floor))}
              </b>
            ),
        )}
      </div>
    </>
  );
});

/** The whole run as one slider: floors are numbered, battles are red, and marks stand over it. */
export function Timeline({ projector }: { readonly projector: Projector }): ReactNode {
  const { reel, playhead } = projector;
  const t = useTranslations();
  const stopwatch = useStopwatch();
  const time = useClock(playhead, Math.floor);
  const horizon = useClock(playhead, () => horizonOf(projector));
  return (
    <div className={styles.timeline}>
      <Track projector={projector} />
      <span className={styles.played} style={{ width: `${(100 * time) / horizon}%` }} />
      <input
        type="range"
        data-hotkeys
        aria-label={t('theatre.timeline')}
        aria-valuetext={`${t('battle.floor', { floor: localFloorOf(sceneAt(reel, time).state.floor) })}, ${stopwatch(time)}`}
        max={horizon}
        value={time}
        onChange={({ target }) => playhead.seek(target.valueAsNumber)}
      />
    </div>
  );
}

export function Legend(): ReactNode {
  const t = useTranslations('theatre.mark');
  return (
    <ul className={styles.legend}>
      {MARK_KINDS.map((kind) => (
        <li key={kind} data-mark={kind}>
          <Glyph name={kind} /> {t(kind)}
        </li>
      ))}
    </ul>
  );
}

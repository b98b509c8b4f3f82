import { FLOORS_PER_CHAPTER, TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useMemo, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import { countUntil } from '../battle/film';
import { floorNumberOf } from '../battle/floor-number';
import { useClock } from '../battle/playhead';
import { MARK_KINDS, floorsOf, marksOf } from './landmarks';
import type { Mark } from './landmarks';
import { sceneAt } from './reel';
import styles from './timeline.module.css';
import { useNarration } from './use-narration';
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
      <div
        className={styles.track}
        data-long={floors.length > FLOORS_PER_CHAPTER ? '' : undefined}
        aria-hidden
      >
        {reel.battles.map(
          ({ at, ticks }) =>
            at < horizon && <i key={at} style={{ left: across(at), width: across(ticks) }} />,
        )}
        {floors.map(
          ({ at, state }) =>
            at < horizon && (
              <b key={at} style={{ left: across(at) }}>
                {format.number(floorNumberOf(reel.ticket, state.floor))}
              </b>
            ),
        )}
      </div>
    </>
  );
});

/** Tells what lies under the mouse, before a click goes there. */
function Peek({
  projector,
  share,
}: {
  readonly projector: Projector;
  readonly share: number;
}): ReactNode {
  const t = useTranslations('battle');
  const stopwatch = useStopwatch();
  const narrate = useNarration(projector.reel);
  const time = Math.min(share * horizonOf(projector), knownUntil(projector));
  const scene = sceneAt(projector.reel, time);
  const fighters = scene.kind === 'battle' ? scene.film.fighters : [];
  const foes = fighters.filter(({ kind, summoner }) => kind === 'monster' && summoner === null);
  return (
    <span
      className={styles.peek}
      style={{ '--along': `${100 * share}%` } as CSSProperties}
      data-peek
      aria-hidden
    >
      <small>
        {t('floor', { floor: floorNumberOf(projector.reel.ticket, scene.state.floor) })} ·{' '}
        {stopwatch(time)}
      </small>
      <span>
        {narrate(scene)}
        {foes.map(({ unit, id }) => (
          <Icon key={unit} kind="monster" id={id} size={28} />
        ))}
      </span>
    </span>
  );
}

/** The whole run as one slider: floors are numbered, battles are red, and marks stand over it. */
export function Timeline({ projector }: { readonly projector: Projector }): ReactNode {
  const { reel, playhead } = projector;
  const t = useTranslations();
  const stopwatch = useStopwatch();
  const time = useClock(playhead, Math.floor);
  const horizon = useClock(playhead, () => horizonOf(projector));
  const [pointed, setPointed] = useState<number | null>(null);
  return (
    <div className={styles.timeline}>
      {pointed !== null && <Peek projector={projector} share={pointed} />}
      <Track projector={projector} />
      <span className={styles.played} style={{ width: `${(100 * time) / horizon}%` }} />
      <input
        type="range"
        data-hotkeys
        aria-label={t('theatre.timeline')}
        aria-valuetext={`${t('battle.floor', { floor: floorNumberOf(reel.ticket, sceneAt(reel, time).state.floor) })}, ${stopwatch(time)}`}
        max={horizon}
        value={time}
        onChange={({ target }) => playhead.seek(target.valueAsNumber)}
        onPointerMove={({ pointerType, clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          if (pointerType === 'mouse')
            setPointed(Math.min(Math.max((clientX - left) / width, 0), 1));
        }}
        onPointerLeave={() => setPointed(null)}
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

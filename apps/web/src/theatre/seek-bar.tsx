import { FLOORS_PER_CHAPTER, TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import { countUntil } from '../battle/battle-timeline';
import { floorNumberOf } from '../battle/floor-number';
import { useClock } from '../battle/playhead';
import { MARK_KINDS, floorsOf, marksOf, type Mark } from './landmarks';
import { sceneAt } from './run-timeline';
import styles from './seek-bar.module.css';
import { useNarration } from './use-narration';
import { visibleEndOf, knownUntil, type Playback } from './use-playback';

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

const Track = memo(function Track({ playback }: { readonly playback: Playback }) {
  const { runTimeline, playhead, show } = playback;
  const t = useTranslations('theatre');
  const format = useFormatter();
  const marks = useMemo(() => marksOf(runTimeline), [runTimeline]);
  const floors = useMemo(() => floorsOf(runTimeline), [runTimeline]);
  const visibleEnd = useClock(playhead, () => visibleEndOf(playback));
  const marksKnown = useClock(playhead, () => countUntil(marks, knownUntil(playback)));
  const across = (ticks: number): string => `${(100 * ticks) / visibleEnd}%`;
  return (
    <>
      {/* For the pointer only: the keys step to the same moments. */}
      <div className={styles.marks} aria-hidden>
        {thinned(marks.slice(0, marksKnown), visibleEnd * MARK_GAP).map(({ at, kind }) => (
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
        {runTimeline.battles.map(
          ({ at, ticks }) =>
            at < visibleEnd && <i key={at} style={{ left: across(at), width: across(ticks) }} />,
        )}
        {floors.map(
          ({ at, state }) =>
            at < visibleEnd && (
              <b key={at} style={{ left: across(at) }}>
                {format.number(floorNumberOf(runTimeline.ticket, state.floor))}
              </b>
            ),
        )}
      </div>
    </>
  );
});

/** Tells what lies under the mouse, before a click goes there. */
function HoverPreview({
  playback,
  share,
}: {
  readonly playback: Playback;
  readonly share: number;
}): ReactNode {
  const t = useTranslations('battle');
  const stopwatch = useStopwatch();
  const narrate = useNarration(playback.runTimeline);
  const time = Math.min(share * visibleEndOf(playback), knownUntil(playback));
  const scene = sceneAt(playback.runTimeline, time);
  const fighters = scene.kind === 'battle' ? scene.timeline.fighters : [];
  const foes = fighters.filter(({ kind, summoner }) => kind === 'monster' && summoner === null);
  return (
    <span className={styles.preview} style={{ '--along': `${100 * share}%` }} data-peek aria-hidden>
      <small>
        {t('floor', { floor: floorNumberOf(playback.runTimeline.ticket, scene.state.floor) })} ·{' '}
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
export function SeekBar({
  playback,
  children,
}: {
  readonly playback: Playback;
  /** More marks, which place themselves. */
  readonly children?: ReactNode;
}): ReactNode {
  const { runTimeline, playhead } = playback;
  const t = useTranslations();
  const stopwatch = useStopwatch();
  const time = useClock(playhead, Math.floor);
  const visibleEnd = useClock(playhead, () => visibleEndOf(playback));
  const [pointed, setPointed] = useState<number | null>(null);
  return (
    <div className={styles.seekBar}>
      {pointed !== null && <HoverPreview playback={playback} share={pointed} />}
      <Track playback={playback} />
      <span className={styles.played} style={{ width: `${(100 * time) / visibleEnd}%` }} />
      <input
        type="range"
        data-hotkeys
        aria-label={t('theatre.timeline')}
        aria-valuetext={`${t('battle.floor', { floor: floorNumberOf(runTimeline.ticket, sceneAt(runTimeline, time).state.floor) })}, ${stopwatch(time)}`}
        max={visibleEnd}
        value={time}
        onChange={({ target }) => playhead.seek(target.valueAsNumber)}
        onPointerMove={({ pointerType, clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          if (pointerType === 'mouse')
            setPointed(Math.min(Math.max((clientX - left) / width, 0), 1));
        }}
        onPointerLeave={() => setPointed(null)}
      />
      {children}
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
      <li className="text-warn">
        <Glyph name="warning" /> {t('mistake')}
      </li>
    </ul>
  );
}

import { useFormatter, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { countUntil, healthAt } from '../battle/film';
import { useClock } from '../battle/playhead';
import { Panel } from '../ui/panel';
import { floorsOf } from './landmarks';
import styles from './notes.module.css';
import { filmTimeOf, reelTimeOf, sceneAt } from './reel';
import type { BattleScene } from './reel';
import { horizonOf, knownUntil } from './use-projector';
import type { Projector } from './use-projector';

interface Sample {
  readonly at: number;
  readonly value: number;
}

/** One unbroken line. Each value holds until the next. */
interface Stroke {
  readonly series: 'ochl' | 'member' | 'monster';
  readonly samples: readonly Sample[];
}

const SAMPLE_TICKS = 10;
const HEIGHT = 100;

function healthStroke(scene: BattleScene, series: 'member' | 'monster'): Stroke {
  const { film } = scene;
  const samples = Array.from(
    { length: Math.ceil(film.decidedAt / SAMPLE_TICKS) + 2 },
    (_, index) => {
      const time = index * SAMPLE_TICKS;
      return { at: reelTimeOf(scene, time), value: healthAt(film, series, time) };
    },
  );
  return { series, samples };
}

interface ChartProps {
  readonly projector: Projector;
  readonly strokes: readonly Stroke[];
  readonly caption: ReactNode;
  readonly topLabel: (top: number) => string;
}

function Cursor({ projector }: { readonly projector: Projector }): ReactNode {
  const percent = useClock(projector.playhead, (time) =>
    ((100 * time) / horizonOf(projector)).toFixed(1),
  );
  return <span className={styles.cursor} style={{ left: `${percent}%` }} />;
}

function Chart({ projector, strokes, caption, topLabel }: ChartProps): ReactNode {
  const { reel, playhead } = projector;
  const horizon = useClock(playhead, () => horizonOf(projector));
  const { top, lines } = useMemo(() => {
    const until = Math.min(knownUntil(projector), horizon);
    const known = strokes.map(({ samples }) => samples.slice(0, countUntil(samples, until)));
    const most = known.flat().reduce((max, { value }) => Math.max(max, value), 1);
    const pathOf = (samples: Sample[]): string =>
      samples
        .map(
          ({ at, value }, index) =>
            `${index ? 'H' : 'M'}${at}${index ? 'V' : ' '}${(HEIGHT * (1 - value / most)).toFixed(1)}`,
        )
        .join('');
    return { top: most, lines: known.map(pathOf) };
  }, [strokes, projector, horizon]);
  const floors = useMemo(() => floorsOf(reel), [reel]);
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    projector.show(((clientX - left) / width) * horizon);
  };
  return (
    <figure className={styles.chart}>
      <figcaption>{caption}</figcaption>
      <div aria-hidden onClick={seek}>
        <svg viewBox={`0 -4 ${horizon} ${HEIGHT + 8}`} preserveAspectRatio="none">
          <path
            data-series="floors"
            d={floors.map(({ at }) => (at < horizon ? `M${at} -4v${HEIGHT + 8}` : '')).join('')}
          />
          {strokes.map(({ series }, index) => (
            <path key={index} data-series={series} d={lines[index]} />
          ))}
        </svg>
        <small>{topLabel(top)}</small>
        <Cursor projector={projector} />
      </div>
    </figure>
  );
}

/** A series' name, with its value at the moment on show. */
function Reading({
  projector,
  series,
}: {
  readonly projector: Projector;
  readonly series: Stroke['series'];
}): ReactNode {
  const t = useTranslations('theatre.charts');
  const format = useFormatter();
  const value = useClock(projector.playhead, (time) => {
    const scene = sceneAt(projector.reel, time);
    if (series === 'ochl') return format.number(scene.state.reserve);
    if (scene.kind !== 'battle') return null;
    return format.number(healthAt(scene.film, series, filmTimeOf(scene, time)), {
      style: 'percent',
    });
  });
  return (
    <span data-series={series}>
      {t(series)} <b>{value}</b>
    </span>
  );
}

/** The reserve, and both sides' HP in each battle, along the timeline. A click seeks. */
export function Charts({ projector }: { readonly projector: Projector }): ReactNode {
  const { reel } = projector;
  const t = useTranslations('theatre.charts');
  const format = useFormatter();
  const { ochl, health } = useMemo(() => {
    const samples = reel.scenes.map(({ at, state }) => ({ at, value: state.reserve }));
    return {
      ochl: [{ series: 'ochl', samples }] satisfies Stroke[],
      health: reel.battles.flatMap((scene) => [
        healthStroke(scene, 'monster'),
        healthStroke(scene, 'member'),
      ]),
    };
  }, [reel]);
  const reading = (series: Stroke['series']): ReactNode => (
    <Reading key={series} {...{ projector, series }} />
  );
  return (
    <Panel title={t('title')}>
      <Chart
        projector={projector}
        strokes={ochl}
        caption={reading('ochl')}
        topLabel={(top) => format.number(top)}
      />
      <Chart
        projector={projector}
        strokes={health}
        caption={[reading('member'), reading('monster')]}
        topLabel={(top) => format.number(top, { style: 'percent' })}
      />
    </Panel>
  );
}

import { squadWorthOf, type RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { countUntil, healthAt } from '../battle/battle-timeline';
import { useClock } from '../battle/playhead';
import { Panel } from '../ui/panel';
import { floorsOf } from './landmarks';
import styles from './charts.module.css';
import {
  battleTimeOf,
  runTimeOf,
  sceneAt,
  type BattleScene,
  type RunTimeline,
} from './run-timeline';
import { visibleEndOf, knownUntil, type Playback } from './use-playback';

interface Sample {
  readonly at: number;
  readonly value: number;
}

const OCHL_SERIES = { ochl: ({ reserve }: RunState) => reserve, worth: squadWorthOf };

type OchlSeries = keyof typeof OCHL_SERIES;

/** One unbroken line. Each value holds until the next. */
interface ChartLine {
  readonly series: OchlSeries | 'member' | 'monster';
  readonly samples: readonly Sample[];
}

const SAMPLE_TICKS = 10;
const HEIGHT = 100;

function ochlLine({ scenes }: RunTimeline, series: OchlSeries): ChartLine {
  const samples = scenes.map(({ at, state }) => ({ at, value: OCHL_SERIES[series](state) }));
  return { series, samples };
}

function healthLine(scene: BattleScene, series: 'member' | 'monster'): ChartLine {
  const { timeline } = scene;
  const samples = Array.from(
    { length: Math.ceil(timeline.decidedAt / SAMPLE_TICKS) + 2 },
    (_, index) => {
      const time = index * SAMPLE_TICKS;
      return { at: runTimeOf(scene, time), value: healthAt(timeline, series, time) };
    },
  );
  return { series, samples };
}

interface ChartProps {
  readonly playback: Playback;
  readonly chartLines: readonly ChartLine[];
  readonly caption: ReactNode;
  readonly topLabel: (top: number) => string;
}

function Cursor({ playback }: { readonly playback: Playback }): ReactNode {
  const percent = useClock(playback.playhead, (time) =>
    ((100 * time) / visibleEndOf(playback)).toFixed(1),
  );
  return <span className={styles.cursor} style={{ left: `${percent}%` }} />;
}

function Chart({ playback, chartLines, caption, topLabel }: ChartProps): ReactNode {
  const { runTimeline, playhead } = playback;
  const visibleEnd = useClock(playhead, () => visibleEndOf(playback));
  const { top, lines } = useMemo(() => {
    const until = Math.min(knownUntil(playback), visibleEnd);
    const known = chartLines.map(({ samples }) => samples.slice(0, countUntil(samples, until)));
    const most = known.flat().reduce((max, { value }) => Math.max(max, value), 1);
    const pathOf = (samples: Sample[]): string =>
      samples
        .map(
          ({ at, value }, index) =>
            `${index ? 'H' : 'M'}${at}${index ? 'V' : ' '}${(HEIGHT * (1 - value / most)).toFixed(1)}`,
        )
        .join('');
    return { top: most, lines: known.map(pathOf) };
  }, [chartLines, playback, visibleEnd]);
  const floors = useMemo(() => floorsOf(runTimeline), [runTimeline]);
  const seek = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    playback.show(((clientX - left) / width) * visibleEnd);
  };
  return (
    <figure className={styles.chart}>
      <figcaption>{caption}</figcaption>
      <div aria-hidden onClick={seek}>
        <svg viewBox={`0 -4 ${visibleEnd} ${HEIGHT + 8}`} preserveAspectRatio="none">
          <path
            data-series="floors"
            d={floors.map(({ at }) => (at < visibleEnd ? `M${at} -4v${HEIGHT + 8}` : '')).join('')}
          />
          {chartLines.map(({ series }, index) => (
            <path key={index} data-series={series} d={lines[index]} />
          ))}
        </svg>
        <small>{topLabel(top)}</small>
        <Cursor playback={playback} />
      </div>
    </figure>
  );
}

/** A series' name, with its value at the moment on show. */
function CurrentValue({
  playback,
  series,
}: {
  readonly playback: Playback;
  readonly series: ChartLine['series'];
}): ReactNode {
  const t = useTranslations('theatre.charts');
  const format = useFormatter();
  const value = useClock(playback.playhead, (time) => {
    const scene = sceneAt(playback.runTimeline, time);
    if (series === 'ochl' || series === 'worth')
      return format.number(OCHL_SERIES[series](scene.state));
    if (scene.kind !== 'battle') return null;
    return format.number(healthAt(scene.timeline, series, battleTimeOf(scene, time)), {
      style: 'percent',
    });
  });
  return (
    <span data-series={series}>
      {t(series)} <b>{value}</b>
    </span>
  );
}

/** The reserve, the squad's worth and both sides' HP along the timeline. A click seeks. */
export function Charts({ playback }: { readonly playback: Playback }): ReactNode {
  const { runTimeline } = playback;
  const t = useTranslations('theatre.charts');
  const format = useFormatter();
  const { ochl, health } = useMemo(() => {
    const shown: OchlSeries[] = runTimeline.last.state.rules.finalSale
      ? ['ochl', 'worth']
      : ['ochl'];
    return {
      ochl: shown.map((series) => ochlLine(runTimeline, series)),
      health: runTimeline.battles.flatMap((scene) => [
        healthLine(scene, 'monster'),
        healthLine(scene, 'member'),
      ]),
    };
  }, [runTimeline]);
  const currentValue = (series: ChartLine['series']): ReactNode => (
    <CurrentValue key={series} {...{ playback, series }} />
  );
  return (
    <Panel title={t('title')}>
      <Chart
        playback={playback}
        chartLines={ochl}
        caption={ochl.map(({ series }) => currentValue(series))}
        topLabel={(top) => format.number(top)}
      />
      <Chart
        playback={playback}
        chartLines={health}
        caption={[currentValue('member'), currentValue('monster')]}
        topLabel={(top) => format.number(top, { style: 'percent' })}
      />
    </Panel>
  );
}

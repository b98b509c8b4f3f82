import type { SheetName } from '../art/atlas';
import type { Clock } from '../battle/playhead';
import type { Area } from './formation';
import { painterOf, type Painter } from './painter';
import { acquireCanvas, releaseCanvas, type PixiCanvas } from './pixi-canvas';
import type { StageSetup } from './stage-frame';
import { wallPainterOf } from './wall-painter';

const SHEETS: readonly SheetName[] = ['marks', 'wares', 'creatures', 'effects'];

/** Lends `host` a canvas until `signal` aborts. */
function mountCanvas(
  host: HTMLElement,
  skins: boolean,
  signal: AbortSignal,
  onMounted: (pixi: PixiCanvas) => void,
): Promise<void> {
  // The skins are a large sheet, which most battles can do without.
  return acquireCanvas(skins ? [...SHEETS, 'skins'] : SHEETS, (pixi) => {
    if (signal.aborted) {
      releaseCanvas(pixi);
      return;
    }
    host.append(pixi.element);
    signal.addEventListener('abort', () => releaseCanvas(pixi));
    onMounted(pixi);
  });
}

interface Painting {
  /** The element that the canvas covers, and any others whose size the painter depends on. */
  readonly elements: readonly [HTMLElement, ...HTMLElement[]];
  readonly painterFor: (area: Area) => Painter;
  readonly clock: Clock;
}

/** Paints whenever the time or a size changes, until `signal` aborts. */
function keepPainting(pixi: PixiCanvas, painting: Painting, signal: AbortSignal): void {
  const { elements, painterFor, clock } = painting;
  const [host] = elements;
  let painter: Painter | undefined;
  let paintedAt: number | undefined;
  const paint = (): void => {
    const [current, time] = [painter, (paintedAt = clock.now())];
    if (current) pixi.paint((canvas) => current(canvas, time));
  };
  const observer = new ResizeObserver(() => {
    const area = { width: host.clientWidth, height: host.clientHeight };
    if (area.width === 0 || area.height === 0) return;
    pixi.resize(area);
    painter = painterFor(area);
    paint();
  });
  for (const element of elements) observer.observe(element);
  pixi.element.addEventListener('webglcontextrestored', paint, { signal });
  const unsubscribe = clock.subscribe(() => clock.now() !== paintedAt && paint());
  signal.addEventListener('abort', () => {
    unsubscribe();
    observer.disconnect();
  });
}

/** Shows a battle in `host`, at whatever time the clock gives, until `signal` aborts. */
export function mountStage(
  host: HTMLElement,
  setup: StageSetup,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  const painterFor = (area: Area): Painter => painterOf(setup, area);
  return mountCanvas(host, Boolean(setup.looks?.member), signal, (pixi) =>
    keepPainting(pixi, { elements: [host], painterFor, clock }, signal),
  );
}

/** A battle, and the element over which it is painted. */
export interface Arena {
  readonly setup: StageSetup;
  readonly element: HTMLElement;
}

/** Paints these battles until the returned function is called. The canvas stays for the next. */
export type ShowArenas = (arenas: readonly Arena[], clock: Clock) => () => void;

/** Covers `host` with one canvas for many battles, until `signal` aborts. */
export function mountWall(
  host: HTMLElement,
  skins: boolean,
  signal: AbortSignal,
  onMounted: (show: ShowArenas) => void,
): Promise<void> {
  function painterFor(arenas: readonly Arena[]): Painter {
    const origin = host.getBoundingClientRect();
    const tiles = arenas.map(({ setup, element }) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { setup, box: { x: x - origin.x, y: y - origin.y, width, height } };
    });
    return wallPainterOf(tiles.filter(({ box }) => box.width > 0 && box.height > 0));
  }
  return mountCanvas(host, skins, signal, (pixi) =>
    onMounted((arenas, clock) => {
      const shown = new AbortController();
      const elements = [host, ...arenas.map(({ element }) => element)] as const;
      const painting = { elements, painterFor: () => painterFor(arenas), clock };
      if (!signal.aborted) keepPainting(pixi, painting, shown.signal);
      return () => shown.abort();
    }),
  );
}

/** Fetches the sheets and starts a renderer ahead of the first battle. */
export function warmStage(): Promise<void> {
  return acquireCanvas(SHEETS, releaseCanvas);
}

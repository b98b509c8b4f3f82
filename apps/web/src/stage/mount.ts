import type { SheetName } from '../art/atlas';
import type { Clock } from '../battle/playhead';
import { acquireCanvas, releaseCanvas } from './pixi-canvas';
import { painterOf } from './painter';
import type { StageSetup } from './stage-frame';

const SHEETS: readonly SheetName[] = ['marks', 'wares', 'creatures', 'effects'];

/** Shows a battle in `host`, at whatever time the clock gives, until `signal` aborts. */
export function mountStage(
  host: HTMLElement,
  setup: StageSetup,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  // The skins are a large sheet, which most battles can do without.
  return acquireCanvas(setup.looks?.member ? [...SHEETS, 'skins'] : SHEETS, (pixi) => {
    if (signal.aborted) {
      releaseCanvas(pixi);
      return;
    }

    let painter: ReturnType<typeof painterOf> | undefined;
    const paint = (): void => pixi.paint((canvas) => painter?.(canvas, clock.now()));
    const observer = new ResizeObserver(() => {
      const area = { width: host.clientWidth, height: host.clientHeight };
      if (area.width === 0 || area.height === 0) return;
      pixi.resize(area);
      painter = painterOf(setup, area);
      paint();
    });
    host.append(pixi.element);
    observer.observe(host);
    pixi.element.addEventListener('webglcontextrestored', paint, { signal });
    const unsubscribe = clock.subscribe(paint);
    signal.addEventListener('abort', () => {
      unsubscribe();
      observer.disconnect();
      releaseCanvas(pixi);
    });
  });
}

/** Fetches the sheets and starts a renderer ahead of the first battle. */
export function warmStage(): Promise<void> {
  return acquireCanvas(SHEETS, releaseCanvas);
}

import type { SheetName } from '../art/atlas';
import type { Clock } from '../battle/playhead';
import { borrowEasel, returnEasel } from './easel';
import { sceneOf } from './scene';
import type { Setting } from './shot';

const SHEETS: readonly SheetName[] = ['marks', 'wares', 'creatures', 'effects'];

/** Shows a battle in `host`, at whatever time the clock gives, until `signal` aborts. */
export function mountStage(
  host: HTMLElement,
  setting: Setting,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  // The skins are a large sheet, which most battles can do without.
  return borrowEasel(setting.looks?.member ? [...SHEETS, 'skins'] : SHEETS, (easel) => {
    if (signal.aborted) {
      returnEasel(easel);
      return;
    }

    let scene: ReturnType<typeof sceneOf> | undefined;
    const paint = (): void => easel.paint((brush) => scene?.(brush, clock.now()));
    const observer = new ResizeObserver(() => {
      const area = { width: host.clientWidth, height: host.clientHeight };
      if (area.width === 0 || area.height === 0) return;
      easel.resize(area);
      scene = sceneOf(setting, area);
      paint();
    });
    host.append(easel.canvas);
    observer.observe(host);
    easel.canvas.addEventListener('webglcontextrestored', paint, { signal });
    const unsubscribe = clock.subscribe(paint);
    signal.addEventListener('abort', () => {
      unsubscribe();
      observer.disconnect();
      returnEasel(easel);
    });
  });
}

/** Fetches the sheets and starts a renderer ahead of the first battle. */
export function warmStage(): Promise<void> {
  return borrowEasel(SHEETS, returnEasel);
}

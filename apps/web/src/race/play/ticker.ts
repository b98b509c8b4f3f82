const TICK_MS = 200;

const listeners = new Set<() => void>();
let stop: (() => void) | undefined;

function tick(): void {
  for (const listener of [...listeners]) listener();
}

/** A background tab's timers may fire only once a minute, but a worker's keep their pace. */
function start(): () => void {
  const script = `setInterval(() => postMessage(0), ${TICK_MS})`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  // The page's own timer covers the wait for the worker, and a browser that never starts it.
  const timer = setInterval(tick, TICK_MS);
  worker.onmessage = () => {
    clearInterval(timer);
    tick();
  };
  return () => {
    clearInterval(timer);
    worker.terminate();
    URL.revokeObjectURL(url);
  };
}

/** Calls back five times a second, in a background tab too, until the returned function is called. */
export function onEveryTick(listener: () => void): () => void {
  listeners.add(listener);
  stop ??= start();
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    stop?.();
    stop = undefined;
  };
}

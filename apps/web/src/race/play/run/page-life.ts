/** Longer than a page lives on while it is being reloaded, which hides it too. */
const HIDDEN_MS = 500;

interface PageLifeObserver {
  /** Somebody is at the page. */
  readonly attended: () => void;
  readonly beforeSleep: () => void;
  readonly beforeClose: () => void;
}

/** Follows the page until the returned function is called. */
export function watchPageLife({
  attended,
  beforeSleep,
  beforeClose,
}: PageLifeObserver): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  for (const input of ['pointerdown', 'pointermove', 'keydown']) {
    addEventListener(input, attended, options);
  }
  addEventListener('pagehide', beforeClose, options);
  document.addEventListener('freeze', beforeSleep, options);

  // A phone's browser that has no `freeze` event stops a hidden page with no further warning.
  const sleepsUnannounced = !('onfreeze' in document) && matchMedia('(pointer: coarse)').matches;
  const onVisibility = (): void => {
    if (!document.hidden) attended();
    else if (sleepsUnannounced) setTimeout(() => document.hidden && beforeSleep(), HIDDEN_MS);
  };
  document.addEventListener('visibilitychange', onVisibility, options);
  return () => listening.abort();
}

import { useEffect, useState } from 'react';

/**
 * Whether the theatre fills the window. The browser's own full screen comes with it where there is
 * one, and takes in the whole page, so that dialogs and tooltips still show.
 */
export function useFullscreen(): [boolean, () => void] {
  const [full, setFull] = useState(false);
  useEffect(() => {
    if (!full) return;
    const sync = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', sync);
    if (document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
    return () => {
      document.removeEventListener('fullscreenchange', sync);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [full]);
  return [full, () => setFull(!full)];
}

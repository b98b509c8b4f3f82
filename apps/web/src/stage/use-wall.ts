import { useEffect, useState, type RefObject } from 'react';
import { inTime } from '../api/waits';
import type { Clock } from '../battle/playhead';
import type { ShowArenas } from './mount';

interface Wall {
  /** Undefined until Pixi and its pictures have come. The clock waits for them too. */
  readonly show?: ShowArenas;
  readonly failed?: boolean;
}

/** One canvas over `host`, for any number of battles. `skins` is whether any member wears one. */
export function useWall(
  host: RefObject<HTMLElement | null>,
  skins: boolean,
  hold: Clock['hold'],
): Wall {
  const [wall, setWall] = useState<Wall>({});
  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const unmount = new AbortController();
    const release = hold();
    void inTime(import('./mount'))
      .then(({ mountWall }) =>
        mountWall(element, skins, unmount.signal, (show) => setWall({ show })),
      )
      .catch(() => setWall({ failed: true }))
      .finally(release);
    return () => {
      unmount.abort();
      release();
      setWall({});
    };
  }, [host, skins, hold]);
  return wall;
}

import type { ApiError } from '@chaosforge/client/errors';
import { ReadRace, WatchRace } from '@chaosforge/client/races';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { subscribe } from '@/api/subscribe';
import type { LiveRace } from './live-race';
import { RaceFeed, type RaceAddress, type RaceApi } from './race-feed';

const API: RaceApi = {
  read: async (address) => (await request(ReadRace, address)).race,
  watch: (id, observer) =>
    subscribe(WatchRace, { id }, { ...observer, next: (data) => observer.next(data.raceUpdated) }),
};

interface RaceLoad {
  /** Undefined until both the race and the viewer are known. */
  readonly live: LiveRace | undefined;
  readonly error: ApiError | undefined;
  readonly retry: () => void;
}

function feedOf(id: string | undefined, code: string | undefined): RaceFeed {
  if (id !== undefined) return new RaceFeed(API, { id });
  return new RaceFeed(API, code === undefined ? null : { code });
}

/** Follows the race at an address. A null one follows nothing. */
export function useRace(address: RaceAddress | null): RaceLoad {
  const [id, askedCode] = [address?.id, address?.code];
  const feed = useMemo(() => feedOf(id, askedCode), [id, askedCode]);
  const { race, code, error } = useSyncExternalStore(feed.subscribe, feed.current, feed.current);
  const { me: player } = useSession();

  useEffect(() => feed.start(), [feed]);

  // A device that slept has missed messages, and its `performance.now()` may have stood still.
  useEffect(() => {
    const listening = new AbortController();
    const catchUp = (): void => {
      if (!document.hidden) feed.refresh();
    };
    document.addEventListener('visibilitychange', catchUp, listening);
    addEventListener('online', feed.refresh, listening);
    return () => listening.abort();
  }, [feed]);

  const live = useMemo((): LiveRace | undefined => {
    if (!race || player === undefined) return undefined;
    const me = player ? race.racers.find((racer) => racer.player?.id === player.id) : undefined;
    const { accept, refresh, clock } = feed;
    return { race, code, me, connected: !error, now: clock.now, accept, refresh };
  }, [feed, race, code, error, player]);
  return { live, error, retry: feed.refresh };
}

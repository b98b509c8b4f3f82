import type { ApiError } from '@chaosforge/client/errors';
import { ReadRace, WatchRace, type ReadRaceQuery } from '@chaosforge/client/races';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { usePreloaded, type Answer } from '@/api/preloaded';
import { useSession } from '@/api/session';
import { subscribe } from '@/api/subscribe';
import { readUnlessPreloaded } from '@/api/use-query';
import type { LiveRace } from './live-race';
import { RaceFeed, type RaceAddress, type RaceApi } from './race-feed';

function apiOf(preloaded: Answer<ReadRaceQuery> | undefined): RaceApi {
  return {
    read: async (address) => (await readUnlessPreloaded(ReadRace, address, preloaded)).race,
    watch: (id, observer) =>
      subscribe(
        WatchRace,
        { id },
        { ...observer, next: (data) => observer.next(data.raceUpdated) },
      ),
  };
}

interface RaceLoad {
  /** Undefined until both the race and the viewer are known. */
  readonly live: LiveRace | undefined;
  readonly error: ApiError | undefined;
  readonly retry: () => void;
}

function addressOf(id: string | undefined, code: string | undefined): RaceAddress | null {
  if (id !== undefined) return { id };
  return code === undefined ? null : { code };
}

/** Follows the race at an address. A null one follows nothing. */
export function useRace(address: RaceAddress | null): RaceLoad {
  const [id, askedCode] = [address?.id, address?.code];
  const preloaded = usePreloaded(address && ReadRace, address ?? undefined);
  const first = preloaded?.data?.race ?? undefined;
  const feed = useMemo(
    () => new RaceFeed(apiOf(preloaded), addressOf(id, askedCode), first),
    [id, askedCode, preloaded, first],
  );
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
    if (!race || (player === undefined && !first)) return undefined;
    // Until the session is known, the seat is the one that the server found for this reader.
    const me = race.racers.find((racer) =>
      player === undefined ? racer.id === first?.me?.id : player && racer.player?.id === player.id,
    );
    const { accept, refresh, clock } = feed;
    return { race, code, me, connected: !error, now: clock.now, accept, refresh };
  }, [feed, race, code, error, player, first]);
  return { live, error, retry: feed.refresh };
}

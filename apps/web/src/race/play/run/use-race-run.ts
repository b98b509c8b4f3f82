import type { ApiError } from '@chaosforge/client/errors';
import { ResumeRace } from '@chaosforge/client/races';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { request } from '@/api/request';
import type { RunStore } from '@/play/run/run-store';
import { useLocalRun, type LocalRun } from '@/play/run/use-run';
import type { SeatedRace } from '../../live-race';
import { onEveryTick } from '../ticker';
import { watchPageLife } from './page-life';
import { raceRunApi } from './race-run-api';
import { RaceSync } from './race-sync';
import { StandIn } from './stand-in';

const RESUME_EVERY_MS = 2_000;

export interface RaceRun extends LocalRun {
  readonly failure: ApiError | null;
  /** Who moved for the racer when their time ran out, until they have been told. */
  readonly movedBy: 'server' | 'site' | null;
  readonly dismissLapse: () => void;
}

/** Plays a racer's run on from its save, in step with the race. */
export function useRaceRun(store: RunStore, live: SeatedRace): RaceRun {
  const [sync] = useState(() => new RaceSync(store, raceRunApi, live));
  const [standIn] = useState(() => new StandIn(store, live));
  const run = useLocalRun(store);
  const { failure, missed } = useSyncExternalStore(sync.subscribe, sync.get);
  const stoodIn = useSyncExternalStore(standIn.subscribe, standIn.get);

  useLayoutEffect(() => {
    standIn.follow(live);
    sync.follow(live);
  }, [standIn, sync, live]);

  const resumedAt = useRef(-Infinity);
  const resume = useEffectEvent(() => {
    if (!live.me.silent || live.now() - resumedAt.current < RESUME_EVERY_MS) return;
    resumedAt.current = live.now();
    // The racer's next touch asks again if this fails, and so does their next commit.
    request(ResumeRace, { id: live.race.id }).then(
      (data) => live.accept(data.resumeRace),
      live.refresh,
    );
  });

  useEffect(() => {
    const followSave = (): void => {
      store.pull();
      // The browser's storage was cleared, and the race goes on.
      if (store.closeReason === 'removed') store.saves.add(store.get().save);
    };
    const attended = (): void => {
      standIn.attend();
      resume();
    };
    const { beforeSleep, beforeClose } = standIn;
    const stops = [
      store.saves.storage.subscribe(followSave),
      store.subscribe(sync.wake),
      onEveryTick(standIn.check),
      onEveryTick(sync.wake),
      watchPageLife({ attended, beforeSleep, beforeClose }),
    ];
    if (!document.hidden) resume();
    return () => {
      beforeClose();
      for (const stop of stops) stop();
    };
  }, [store, sync, standIn]);

  function dismissLapse(): void {
    sync.dismissMissed();
    standIn.dismiss();
    if (run.progress.save.dropped !== null) run.dismissDropped();
  }
  const bySite = stoodIn ? 'site' : null;
  return { ...run, failure, movedBy: missed ? 'server' : bySite, dismissLapse };
}

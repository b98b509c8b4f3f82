import { withPolicy, type AsyncPolicy, type PolicyMaker } from '@chaosforge/bots';
import { RaceSeat, type RaceFinish } from '@chaosforge/client';
import { ReadRaceRun } from '@chaosforge/client/races';
import { ReadRaceRatings, type RatingChangeFragment } from '@chaosforge/client/ratings';
import { resultOf } from '@chaosforge/engine';
import { foldCode, restoreRun } from '@chaosforge/replay';
import type { ApiClient } from './api-client.js';
import { leftOpen, serverRuleset } from './ranked-run.js';

const RATING_POLL_MS = 250;
const RATING_POLLS_MAX = 20;

export const isQuick = (room: string): boolean => foldCode(room, 'id') === 'quick';

/**
 * Takes a seat in a quick race or in the room with this code, and plays each race of its series with
 * a new policy. That is made first, so that one which cannot be made takes no seat.
 */
export async function* playRaces(
  api: ApiClient,
  room: string,
  make: PolicyMaker,
  seed: string,
): AsyncGenerator<RaceFinish> {
  let next: RaceSeat | null = null;
  do {
    const { seat, finish }: { seat: RaceSeat; finish: RaceFinish } = await withPolicy(
      make,
      seed,
      async (policy) => {
        const seat: RaceSeat = next ?? (await takeSeat(api, room));
        return { seat, finish: await playRace(api, seat, policy) };
      },
    );
    yield finish;
    next = await seat.next();
  } while (next);
}

function takeSeat({ request }: ApiClient, room: string): Promise<RaceSeat> {
  return isQuick(room) ? RaceSeat.quick(request) : RaceSeat.join(request, room);
}

async function playRace(api: ApiClient, seat: RaceSeat, policy: AsyncPolicy): Promise<RaceFinish> {
  const finish = await seat
    .play(policy, {
      draft: ({ ruleset, chapter }) => policy.draft(serverRuleset(ruleset), chapter),
      pause: (ms) => api.pause(ms),
    })
    .catch(leftOpen(`Race ${seat.raceId} goes on`));
  if (policy.end) {
    const { runId, place, points } = finish;
    const { run } = await api.request(ReadRaceRun, { id: runId });
    const restored = run && restoreRun(run.ticket, run.actions, run.keys);
    if (restored?.ok) await policy.end({ ...resultOf(restored.state), place, points });
  }
  return finish;
}

/** It comes with the race's record. Null if the racer was not rated, or no worker is quick enough. */
export async function ratingChangeOf(
  api: ApiClient,
  { raceId, runId }: RaceFinish,
): Promise<RatingChangeFragment | null> {
  for (let polls = 0; polls < RATING_POLLS_MAX; polls++) {
    const { race } = await api.request(ReadRaceRatings, { id: raceId });
    if (race?.recordUrl) return race.racers.find(({ id }) => id === runId)?.ratingChange ?? null;
    await api.pause(RATING_POLL_MS);
  }
  return null;
}

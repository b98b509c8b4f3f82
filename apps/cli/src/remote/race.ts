import type { Policy } from '@chaosforge/bots';
import { RaceSeat, type RaceFinish } from '@chaosforge/client';
import { rulesetOf } from '@chaosforge/content';
import { foldCode, type Setup } from '@chaosforge/replay';
import { Failure } from '../exit.js';
import type { ApiClient } from './api-client.js';

export const isQuick = (room: string): boolean => foldCode(room, 'id') === 'quick';

/** Takes a seat in a quick race or in the room with this code, and plays each race of its series. */
export async function* playRaces(
  api: ApiClient,
  policy: Policy,
  room: string,
): AsyncGenerator<RaceFinish> {
  const draft = ({ ruleset, chapter }: { ruleset: number; chapter: number }): Setup => {
    const rules = rulesetOf(ruleset);
    if (rules) return policy.draft(rules, chapter);
    throw new Failure(`The server plays ruleset ${ruleset}, which needs a newer Chaosforge.`);
  };
  let seat: RaceSeat | null = await (isQuick(room)
    ? RaceSeat.quick(api.request)
    : RaceSeat.join(api.request, room));
  for (; seat; seat = await seat.next()) {
    yield await seat.play(policy, { draft, pause: (ms) => api.pause(ms) });
  }
}

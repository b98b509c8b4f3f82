import { createPolicy, raceTurnOf } from '@chaosforge/bots';
import * as races from '@chaosforge/client/races';
import { AdvanceRun } from '@chaosforge/client/runs';
import { plainestMoveOf } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';
import type { Page } from 'playwright-core';
import { call } from '../../release/pages/runs.js';
import { eventually } from '../../src/index.js';

/** Makes one racer's move in the open phase. An `idle` one buys nothing, and so loses. */
async function playPhase(player, id: string, idle: boolean) {
  const { me } = await call(player, races.ReadRace, { id });
  const policy = createPolicy('standard', me.id);
  for (;;) {
    const { ticket, actions: log, keys } = await call(player, races.ReadRaceRun, me);
    const { state } = restoreRun(ticket, log, keys);
    const { kind, actions } = idle
      ? { kind: 'commit', actions: plainestMoveOf(state) }
      : raceTurnOf(policy, { state, log });
    const batch = { from: log.length, actions };
    if (kind === 'commit') return call(player, races.CommitRace, { id, ...batch });
    await call(player, AdvanceRun, { runId: me.id, ...batch });
  }
}

/** A race that these players play through the API, with no page. Those in `idle` buy nothing. */
export function raceOf(players, { id, code }) {
  const read = () => call(players[0], races.ReadRace, { id });

  async function playPhases(count: number, idle = []) {
    for (let phase = 0; phase < count; phase++) {
      const { keys, status } = await read();
      if (status !== 'RACING') return;
      for (const player of players) await playPhase(player, id, idle.includes(player));
      // House bots commit in their own time.
      await eventually(async () => expect((await read()).keys).not.toEqual(keys), 30_000);
    }
  }

  return {
    id,
    code,
    path: `/races/${code ?? id}`,
    read,
    playPhases,
    commit: (player) => playPhase(player, id, false),
    start: () => call(players[0], races.StartRace, { id }),
    addBot: (policy: string) => call(players[0], races.AddRaceBot, { id, policy }),
    finish: (idle = []) => playPhases(Infinity, idle).then(read),
  };
}

/** A lobby of five floors with a slow clock. The first player hosts it, and the others have joined. */
export async function hostRoom(players, terms = {}) {
  const [host, ...others] = players;
  const race = await call(host, races.CreateRace, { floors: 5, shopSeconds: 180, ...terms });
  for (const player of others) await call(player, races.JoinRace, { code: race.code });
  return raceOf(players, race);
}

/** Waits until the text of a part of a page, on one line, is as wanted. */
export function expectText(part, wanted: RegExp) {
  return eventually(
    async () => expect((await part.innerText()).replace(/\s+/g, ' ')).toMatch(wanted),
    20_000,
  );
}

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

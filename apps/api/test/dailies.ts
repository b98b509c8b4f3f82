import { grantSeals } from '@chaosforge/domain/players';
import { createPolicy, playPractice } from '@chaosforge/bots';
import { rulesetOf } from '@chaosforge/content';

/** The tests choose days whose Daily is in the first chapter. */
export const DAILY = { mode: 'DAILY', chapter: 1 };

/** A player who may enter the Daily. */
export async function entrant(server) {
  const player = await server.register();
  await grantSeals(server.databaseUrl, player.id, [1]);
  return player;
}

/**
 * Opens a day as release 1 did, by ruleset 1. Gives its secret, under which `toTheEnd('daily')`
 * reaches the board.
 */
export async function openSealedDaily(server, day) {
  for (let seed = 0; ; seed++) {
    const policy = { ...createPolicy('standard', 'daily'), draft: () => undefined };
    const order = { rules: rulesetOf(1), chapter: 1, policy, seed: String(seed) };
    const { secret, result } = playPractice(order);
    if (result.floorReached < 3) continue;
    await server.database.query('INSERT INTO dailies VALUES ($1, 1, 1, $2)', [day, secret]);
    return secret;
  }
}

import { randomBytes } from 'node:crypto';
import { createPolicy } from '@chaosforge/bots';
import { Register } from '@chaosforge/client/command';
import type { ApiClient } from '../remote/api-client.js';
import { createBot, playRanked } from '../remote/ranked-run.js';

const HOUSE_BOTS = ['Anvil Bot', 'Bellows Bot', 'Cinder Bot'];
const RUNS_EACH = 2;

/** Gives a new server something to watch: real runs, played like anybody's through the API. */
export async function playHouseBots(visitor: ApiClient): Promise<void> {
  for (const name of HOUSE_BOTS) {
    const guest = visitor.as((await createBot(visitor)).token);
    // Nobody keeps the password: the account exists for its name.
    const account = { name, password: randomBytes(24).toString('base64url') };
    const { register } = await guest.request(Register, account);
    const api = visitor.as(register.token);
    for (let run = 1; run <= RUNS_EACH; run += 1) {
      await playRanked(api, createPolicy('standard', `${name} ${run}`), 1);
    }
  }
}

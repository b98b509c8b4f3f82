// The CPU that the API spends on a delivery to a race's spectator, beside a raw broadcast.

import { WatchRace } from '@chaosforge/client/races';
import { subscribe } from './client.mjs';
import { compareWithRawBroadcast, Crowd, SPECTATORS } from './crowd.mjs';
import { withPostgres } from './database.mjs';
import { startRace } from './racer.mjs';
import { withApi } from './servers.mjs';

const RACERS = 16;

/** Resolves at the first update, which is the race as it stands. */
async function join(socket, id) {
  const updates = subscribe(socket, WatchRace, { id });
  await updates.next();
  await updates.return();
}

await withPostgres((database, databaseUrl) =>
  withApi(databaseUrl, async (api) => {
    const racers = await startRace(api.url, RACERS, 'watched');
    const all = (task) => Promise.all(racers.map(task));
    const { id } = racers[0].race;
    const spectators = await new Crowd().gather(api.url, (socket) => join(socket, id));

    // A round is the commits of one phase, so refereeing them and closing it are counted too.
    let closed = 0;
    const nextCauses = async () => {
      // On a busy machine a round can outlast a blessing's clock.
      await database.query(`UPDATE races SET deadline = now() + interval '10 minutes'`);
      await all((racer) => racer.until(({ keys }) => keys.length > closed));
      if (closed++ > 0) await all((racer) => racer.takeKey());
      return all((racer) => racer.shop());
    };
    const what = `CPU of a delivery to ${SPECTATORS} spectators of ${RACERS} racers / raw ws`;
    await compareWithRawBroadcast({ what, api, spectators, nextCauses });
    if (!spectators.heard.every((text) => text.includes('"status":"RACING"'))) {
      throw new Error('The spectators were sent something other than the race.');
    }
  }),
);

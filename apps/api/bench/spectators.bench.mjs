// The CPU that the API spends on a delivery to a spectator, beside a raw broadcast of the same bytes.

import { playPractice } from '@chaosforge/bots';
import { isDraw } from '@chaosforge/engine';
import { openRun, subscribe } from './client.mjs';
import { compareWithRawBroadcast, Crowd, SPECTATORS } from './crowd.mjs';
import { withPostgres } from './database.mjs';
import { withApi } from './servers.mjs';

/** Resolves once the socket has been told that everybody is there, after which it hears only draws. */
async function join(socket, id) {
  const query = `subscription ($id: ID!) {
    runFeed(id: $id) { from actions keys ticket status spectators }
  }`;
  for await (const { spectators } of subscribe(socket, query, { id })) {
    if (spectators === SPECTATORS) return;
  }
}

/** The batches of a real run. The API never simulates, so they can be sent over and over. */
function realBatches() {
  const { actions } = playPractice({ chapter: 1, policy: 'standard', seed: 'spectators' });
  const ends = [...actions.keys()].filter((index) => isDraw(actions[index]));
  return ends.map((end, index) => actions.slice((ends[index - 1] ?? -1) + 1, end + 1));
}

await withPostgres((_, databaseUrl) =>
  withApi(databaseUrl, async (api) => {
    const run = await openRun(api.url);
    const draws = realBatches().map((batch) => () => run.advance(batch));
    const spectators = await new Crowd().gather(api.url, (socket) => join(socket, run.id));
    const what = `CPU of a delivery to ${SPECTATORS} spectators / raw ws`;
    await compareWithRawBroadcast({ what, api, spectators, nextCauses: () => draws });
    if (!spectators.heard.every((text) => /"keys":\["/.test(text))) {
      throw new Error('The spectators were sent something other than draws.');
    }
  }),
);

// The CPU that the API spends on a delivery to a spectator, beside a raw broadcast of the same bytes.

import { playPractice } from '@chaosforge/bots';
import { isDraw } from '@chaosforge/engine';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { openRun, openSocket, subscribe } from './client.mjs';
import { withPostgres } from './database.mjs';
import { cpuSecondsOf, withApi, withBaseline } from './servers.mjs';

const SPECTATORS = SMALL ? 200 : 2_000;
const ROUNDS = SMALL ? 3 : 5;
const JOINING_AT_ONCE = 100;

/** Sockets that only count what they are sent. The first also keeps it. */
class Crowd {
  sockets = [];
  heard = [];
  #awaited = 0;
  #resolve;

  async gather(url, greet) {
    const greetings = [];
    while (this.sockets.length < SPECTATORS) {
      const joining = Array.from({ length: JOINING_AT_ONCE }, async () => {
        const socket = await openSocket(url);
        this.sockets.push(socket);
        greetings.push(greet?.(socket));
      });
      await Promise.all(joining);
    }
    await Promise.all(greetings);
    this.sockets[0].on('message', (message) => this.heard.push(String(message)));
    for (const socket of this.sockets) {
      socket.on('message', () => --this.#awaited === 0 && this.#resolve());
    }
    return this;
  }

  /** Waits until everybody has had the message that `cause` brings about. */
  hear(cause) {
    this.#awaited = SPECTATORS;
    return Promise.all([new Promise((resolve) => (this.#resolve = resolve)), cause()]);
  }
}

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

async function microsecondsADelivery(child, crowd, causes) {
  const before = await cpuSecondsOf(child);
  for (const cause of causes) await crowd.hear(cause);
  return (((await cpuSecondsOf(child)) - before) * 1e6) / (causes.length * SPECTATORS);
}

await withPostgres((_, databaseUrl) =>
  withApi(databaseUrl, async (api) => {
    const run = await openRun(api.url);
    const draws = realBatches().map((batch) => () => run.advance(batch));
    const spectators = await new Crowd().gather(api.url, (socket) => join(socket, run.id));
    const ours = () => microsecondsADelivery(api.child, spectators, draws);
    await ours();

    const messages = [...spectators.heard];
    await withBaseline('bare-broadcaster.mjs', messages, async ({ child, port }) => {
      const listeners = await new Crowd().gather(`http://127.0.0.1:${port}`);
      const broadcasts = messages.map((_, broadcast) => () => child.send({ broadcast }));
      const raw = () => microsecondsADelivery(child, listeners, broadcasts);
      await raw();

      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push([await ours(), await raw()]);
      const { heard } = spectators;
      if (
        heard.length !== (ROUNDS + 1) * draws.length ||
        !heard.every((text) => /"keys":\["/.test(text))
      ) {
        throw new Error('The spectators were not sent one message for each draw.');
      }
      const [feed, bare] = [0, 1].map((side) =>
        median(rounds.map((pair) => pair[side])).toFixed(1),
      );
      report({
        what: `CPU of a delivery to ${SPECTATORS} spectators / raw ws`,
        ratio: median(rounds.map(([feed, bare]) => feed / bare)),
        atMost: 3,
        detail: `${feed} and ${bare} µs, ${Math.round(messages.join('').length / messages.length)} bytes`,
      });
    });
  }),
);

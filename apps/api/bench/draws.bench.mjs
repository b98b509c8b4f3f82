// What a draw costs the API and PostgreSQL together, with durable commits and rate limits on.

import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { connect, RankedRun } from '@chaosforge/client';
import { WatchRun } from '@chaosforge/client/runs';
import { isDraw } from '@chaosforge/engine';
import { report, SMALL } from '../../../scripts/bench/report.js';
import { openSocketAs, realBatches, signUp, startArena, subscribe } from './client.mjs';
import { Costs, inLanes } from './costs.mjs';
import { withPostgres } from './database.mjs';
import { fillBoard } from './fill.mjs';
import { withApi, withBaseline } from './servers.mjs';

const ROUNDS = SMALL ? 1 : 4;
const PLAYERS = SMALL ? 16 : 48;
const LANES = 16;
/** How many draws each player makes in a round, from the 20th action on, and from the 2,000th. */
const DRAWS_AT_LENGTH = 8;

const BATCHES = realBatches('draws');
const USUAL_BATCH = BATCHES.toSorted((one, other) => one.length - other.length).at(
  BATCHES.length / 2,
);
const NO_DRAWS = BATCHES.flat().filter((action) => !isDraw(action));

// Every player comes from one address.
const LIMITS = {
  CHAOSFORGE_LIMIT_ADDRESS_REQUESTS: '1000000',
  CHAOSFORGE_LIMIT_ADDRESS_UPDATES: '1000000',
};

/** A player whose page is open has a draw pushed back to it, as well as answered. */
class Player extends EventEmitter {
  #socket;
  #pushedCount = -1;

  constructor(account, run) {
    super();
    Object.assign(this, { account, run });
  }

  async startAgain() {
    await this.run?.abandon();
    this.run = await startArena(this.account);
  }

  async openPage() {
    this.#socket = await openSocketAs(this.account);
    void this.#follow();
    await once(this, 'pushed');
  }

  closePage() {
    this.#socket.close();
    this.#socket = undefined;
  }

  async draw(batch) {
    await this.run.advance(batch);
    while (this.#socket && this.#pushedCount < this.run.actions.length) await once(this, 'pushed');
  }

  async growTo(length) {
    while (this.run.actions.length < length) {
      const missing = length - this.run.actions.length;
      await this.draw([...NO_DRAWS.slice(0, missing - 1), { type: 'reroll' }]);
    }
  }

  async #follow() {
    for await (const { actionCount } of subscribe(this.#socket, WatchRun, { id: this.run.id })) {
      this.#pushedCount = actionCount;
      this.emit('pushed');
    }
  }
}

const everyone = (players, task) => inLanes(LANES, players, task);

/** The players take turns, so that the draws of one run are not next to each other. */
async function drawAll(players, batches) {
  for (const batch of batches) await everyone(players, (player) => player.draw(batch));
  return players.length * batches.length;
}

function barePlayer(origin, token) {
  const log = { ticket: { runId: randomUUID() }, actions: [], keys: [] };
  return new Player(null, new RankedRun(connect({ origin, token }), log));
}

async function withPagesOpen(players, task) {
  await everyone(players, (player) => player.openPage());
  await task();
  for (const player of players) player.closePage();
}

async function startAt(length, players) {
  await everyone(players, (player) => player.startAgain().then(() => player.growTo(length)));
}

async function measure(database, api, baseline) {
  const newPlayers = () =>
    Promise.all(Array.from({ length: PLAYERS }, async () => new Player(await signUp(api.url))));
  const [players, farPlayers] = [await newPlayers(), await newPlayers()];
  await startAt(2_000, farPlayers);
  const usual = Array(DRAWS_AT_LENGTH).fill(USUAL_BATCH);
  const costsOf = ({ child }) => new Costs(database, { server: child });

  async function round({ bare, alone, paged, early, late }) {
    const origin = `http://127.0.0.1:${baseline.port}`;
    const barePlayers = players.map(({ account }) => barePlayer(origin, account.token));
    await bare.measure(() => drawAll(barePlayers, BATCHES));

    await startAt(20, players);
    await withPagesOpen(farPlayers, () => late.measure(() => drawAll(farPlayers, usual)));
    await withPagesOpen(players, async () => {
      await early.measure(() => drawAll(players, usual));
      await paged.measure(() => drawAll(players, BATCHES));
    });
    await alone.measure(() => drawAll(players, BATCHES));
  }

  const newCosts = () => {
    const [alone, paged, early, late] = [api, api, api, api].map(costsOf);
    return { bare: costsOf(baseline), alone, paged, early, late };
  };
  // The first round only warms up.
  await round(newCosts());
  const costs = newCosts();
  for (let done = 0; done < ROUNDS; done++) await round(costs);
  return costs;
}

function reportCpu(what, atMost, ...pair) {
  const [measured, beside] = pair.map(({ each }) => each.server + each.postgres);
  const parts = ({ each }) => `${each.server.toFixed(3)} + ${each.postgres.toFixed(3)}`;
  const detail = `${pair.map(parts).join(' and ')} ms, in the server and in PostgreSQL`;
  report({ what, ratio: measured / beside, atMost, detail });
}

function reportAll({ bare, alone, paged, early, late }) {
  reportCpu('CPU of a draw / a bare commit of one row', 4, alone, bare);
  reportCpu("The same, with its push to the player's page", 4, paged, bare);
  reportCpu('CPU of a draw at the 2,000th action / at the 20th', 1.5, late, early);
  report({
    what: 'Write-ahead log of a draw at the 2,000th action / at the 20th',
    ratio: late.each.walBytes / early.each.walBytes,
    atMost: 1.5,
    detail: `${Math.round(late.each.walBytes)} and ${Math.round(early.each.walBytes)} bytes`,
  });
}

await withPostgres(
  async (database, url) => {
    await fillBoard(database, { chapter: 1 });
    await withBaseline('bare-committer.mjs', url, (baseline) =>
      withApi(url, async (api) => reportAll(await measure(database, api, baseline)), LIMITS),
    );
  },
  { durable: true },
);

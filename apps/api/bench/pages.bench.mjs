// Pages of a board of a million through GraphQL, beside bare node:http sending the same bodies.

import { createHash } from 'node:crypto';
import { RankStore } from '@chaosforge/domain/boards';
import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { withPostgres } from './database.mjs';
import { fillBoard, flesh } from './fill.mjs';
import { answersIn, postBytes } from './load.mjs';
import { cpuSecondsOf, withApi, withBaseline } from './servers.mjs';

const ENTRIES = SMALL ? 20_000 : 1_000_000;
const ROUNDS = SMALL ? 3 : 7;
const ROUND_MS = 1_500;
const WARM_UP_ANSWERS = SMALL ? 2_000 : 10_000;
const VIEWERS = 200;
const RADIUS = 5;

const PLAIN_ROWS = 'nodes { rank player { name } run { result { score } } }';
const FULL_ROWS = `nodes {
  rank attempts player { id name level }
  run { id squad { position } result { score floorReached cleared battleTicks } }
}`;
const boardQuery = (fields) =>
  JSON.stringify({ query: `{ leaderboard(chapter: 1) { ${fields} } }` });
const FIRST_PAGE = boardQuery(`total entries(first: 50) { ${FULL_ROWS} pageInfo { endCursor } }`);
const aroundMe = (rows) => boardQuery(`aroundMe(radius: ${RADIUS}) { ${rows} }`);

await withPostgres(async (database, url) => {
  const board = await fillBoard(database, { chapter: 1, size: ENTRIES });
  const tokens = await signInViewers(database, board);
  await withApi(url, async (api) => {
    await compare('First page', 0.5, api, FIRST_PAGE, [null]);
    await compare('Around me, full rows', 0.05, api, aroundMe(FULL_ROWS), tokens);
    await compare('Around me, plain rows', 0.05, api, aroundMe(PLAIN_ROWS), tokens);
  });
});

/** Gives tokens to players spread over the board, and fills in the rows that they will see. */
async function signInViewers(database, board) {
  const shown = (await new RankStore(database).pageFromRank(board.id, 1, 50)).entries;
  const viewers = [];
  for (let index = 1; index <= VIEWERS; index++) {
    const rank = Math.floor((board.size * index) / (VIEWERS + 1));
    const { entries } = await new RankStore(database).pageFromRank(board.id, rank, 2 * RADIUS + 1);
    shown.push(...entries);
    viewers.push(entries[RADIUS].playerId);
  }
  await flesh(database, board, shown);
  await database.query(
    `INSERT INTO credentials SELECT id, id, 'DEVICE', hash, '', now(), now()
     FROM unnest($1::uuid[], $2::text[]) AS viewer (id, hash) ON CONFLICT DO NOTHING`,
    [viewers, viewers.map((token) => createHash('sha256').update(token).digest('hex'))],
  );
  return viewers;
}

async function compare(name, atLeast, api, query, tokens) {
  const headers = { 'content-type': 'application/json' };
  if (tokens[0]) headers.authorization = `Bearer ${tokens[0]}`;
  const answer = await fetch(new URL('/graphql', api.url), {
    method: 'POST',
    headers,
    body: query,
  });
  const body = await answer.text();
  if (!body.includes('"rank"')) throw new Error(`The page has no rows: ${body}`);

  await withBaseline('bare-server.mjs', body, async (bare) => {
    const requests = tokens.map((token) => postBytes(query, token));
    for (const { port } of [api, bare]) {
      for (let left = WARM_UP_ANSWERS; left > 0;) left -= await answersIn(ROUND_MS, port, requests);
    }

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([await load(api, requests, ROUND_MS), await load(bare, requests, ROUND_MS)]);
    }
    const ratesOf = (rate) =>
      [0, 1]
        .map((side) => Math.round(median(rounds.map((pair) => pair[side][rate]))))
        .join(' and ');
    report({
      what: `${name} / node:http`,
      ratio: median(rounds.map(([ours, theirs]) => ours.perSecond / theirs.perSecond)),
      atLeast,
      detail: `${ratesOf('perSecond')} a second, ${ratesOf('perCpuSecond')} a second of Node's CPU, ${body.length} bytes`,
    });
  });
}

async function load({ child, port }, requests, durationMs) {
  const [before, start] = [await cpuSecondsOf(child), performance.now()];
  const answers = await answersIn(durationMs, port, requests);
  const seconds = (performance.now() - start) / 1_000;
  return {
    perSecond: answers / seconds,
    perCpuSecond: answers / ((await cpuSecondsOf(child)) - before),
  };
}

import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { pageFromRank } from '@chaosforge/backend';
import { flesh } from './fill.mjs';
import { answersIn, cpuSecondsOf, median, postBytes, stop } from './measuring.mjs';

const ROUNDS = 7;
const ROUND_MS = 1_500;
const WARM_UP_ANSWERS = 10_000;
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

export async function measurePages(url, database, board) {
  const tokens = await signInViewers(database, board);
  const api = fork(new URL('../dist/main.js', import.meta.url), {
    env: {
      DATABASE_URL: url,
      CHAOSFORGE_PORT: '0',
      CHAOSFORGE_RATE_LIMIT: 'off',
      NODE_ENV: 'production',
    },
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  try {
    const [line] = await once(createInterface(api.stderr), 'line');
    const apiUrl = new URL(JSON.parse(line).url);
    const pids = async () => {
      const backends = await database.query(
        'SELECT pid FROM pg_stat_activity WHERE datname = current_database()',
      );
      return [api.pid, ...backends.map(({ pid }) => pid)];
    };
    const server = { url: apiUrl, port: Number(apiUrl.port), pids };
    console.error('Measuring pages…');
    return [
      await compare('first page', 0.5, server, FIRST_PAGE, [null]),
      await compare('around me, full rows', 0.05, server, aroundMe(FULL_ROWS), tokens),
      await compare('around me, plain rows', 0.05, server, aroundMe(PLAIN_ROWS), tokens),
    ];
  } finally {
    api.disconnect();
    await stop(api);
  }
}

/** Gives tokens to players spread over the board, and fills in the rows that they will see. */
async function signInViewers(database, board) {
  const shown = (await pageFromRank(database, board.id, 1, 50)).entries;
  const viewers = [];
  for (let index = 1; index <= VIEWERS; index++) {
    const rank = Math.floor((board.size * index) / (VIEWERS + 1));
    const { entries } = await pageFromRank(database, board.id, rank, 2 * RADIUS + 1);
    shown.push(...entries);
    viewers.push(entries[RADIUS].playerId);
  }
  await flesh(database, board, shown);
  await database.query(
    `INSERT INTO credentials SELECT id, id, 'DEVICE', hash, '', now(), now()
     FROM unnest($1::uuid[], $2::text[]) AS viewer (id, hash)`,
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

  const child = fork(new URL('bare-server.mjs', import.meta.url));
  try {
    child.send(body);
    const [port] = await once(child, 'message');
    const bare = { port, pids: () => [child.pid] };
    const requests = tokens.map((token) => postBytes(query, token));
    for (const { port } of [api, bare]) {
      for (let left = WARM_UP_ANSWERS; left > 0;) left -= await answersIn(ROUND_MS, port, requests);
    }

    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([await load(api, requests, ROUND_MS), await load(bare, requests, ROUND_MS)]);
    }
    const ratioOf = (rate) => median(rounds.map(([ours, theirs]) => ours[rate] / theirs[rate]));
    const ratesOf = (rate) =>
      [0, 1]
        .map((side) => Math.round(median(rounds.map((pair) => pair[side][rate]))))
        .join(' and ');
    return {
      measure: `${name} / node:http`,
      atLeast,
      ratio: ratioOf('perSecond'),
      detail:
        `${ratesOf('perSecond')} a second, ${body.length} bytes; with PostgreSQL's share, ` +
        `${ratesOf('perCpuSecond')} a CPU-second (${ratioOf('perCpuSecond').toPrecision(3)})`,
    };
  } finally {
    await stop(child);
  }
}

async function load(server, requests, durationMs) {
  const before = new Map((await server.pids()).map((pid) => [pid, cpuSecondsOf(pid)]));
  const start = performance.now();
  const answers = await answersIn(durationMs, server.port, requests);
  const seconds = (performance.now() - start) / 1_000;
  const used = (await server.pids()).map((pid) => cpuSecondsOf(pid) - (before.get(pid) ?? 0));
  return { perSecond: answers / seconds, perCpuSecond: answers / used.reduce((a, b) => a + b) };
}

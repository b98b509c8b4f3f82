import * as races from '@chaosforge/client/races';
import { AbandonRun, AdvanceRun, SubmitRun } from '@chaosforge/client/runs';
import { closingLabelOf, keyOfSecret } from '@chaosforge/replay';
import { schema, selectionOf } from '../access/selection.js';
import { useServer } from '../harness.js';
import { FIGHT, REROLL } from '../play.js';
import { officer } from '../staff.js';
import { guests, TestRace } from './racers.js';

/*
 * Each role asks every route that leads to a race or to its runs for all that it has, and the whole
 * of each answer is searched for what that role may not know.
 */

const server = useServer();
const ROLES = ['racer', 'rival', 'leaver', 'spectator', 'visitor', 'moderator'];

/** Nobody else makes this move, so its text in an answer can only be the racer's. */
const TELLING_MOVE = { type: 'lock', offer: 2, locked: true };

const callers = {};
let race, runIds, commonSecret, ownSecrets;

beforeAll(async () => {
  const [racer, rival, leaver, spectator] = await guests(server, 4);
  const moderator = await officer(server, 'MODERATOR');
  Object.assign(callers, { racer, rival, leaver, spectator, moderator, visitor: server.visitor });
  race = await TestRace.start(server, [racer, rival, leaver]);
  runIds = (await race.read()).racers.map(({ id }) => id);
  const { database } = server;
  [{ commonSecret }] = await database.query('SELECT common_secret AS "commonSecret" FROM races');
  ownSecrets = (await database.query('SELECT secret FROM runs')).map(({ secret }) => secret);
  await rival.send(`mutation { reportRun(id: "${runIds[0]}", topic: CHEATING) }`);
});

function everythingOf(operation, name, args = '') {
  const { type } = schema.getRootType(operation).getFields()[name];
  return `${operation} { ${name}${args && `(${args})`} ${selectionOf(type)} }`;
}

async function allThatIsTold(caller) {
  const { racer } = callers;
  const [ofRace, ofRuns] = [`id: "${race.id}"`, runIds.map((id) => `id: "${id}"`)];
  const queries = [
    ...[ofRace, `code: "${race.code}"`].map((args) => ['race', args]),
    ...ofRuns.map((args) => ['run', args]),
    ...['liveRuns', 'runs', 'listedRaces', 'reports', 'failedRuns'].map((name) => [
      name,
      'first: 1',
    ]),
    ...['me', 'myRace', 'tv'].map((name) => [name]),
    ['player', `name: "${racer.name}"`],
    ['dossier', `id: "${racer.id}"`],
  ];
  const subscriptions = [
    ['raceUpdated', ofRace],
    ...['runUpdated', 'runFeed'].map((name) => [name, ofRuns[0]]),
  ];
  const paths = [
    '/api/account/export',
    `/api/races/${race.id}/record`,
    ...runIds.map((id) => `/api/runs/${id}/replay`),
  ];
  const answers = await Promise.all([
    ...queries.map((query) => caller.send(everythingOf('query', ...query))),
    ...subscriptions.map(async (subscription) => {
      const socket = caller.subscribe(everythingOf('subscription', ...subscription));
      return socket.next().finally(socket.close);
    }),
    ...paths.map(async (path) => (await caller.get(path)).json()),
  ]);
  // A query that was too costly or misspelt would tell nothing, and prove nothing.
  expect(JSON.stringify(answers)).not.toMatch(/LIMIT_EXCEEDED|GRAPHQL_|INTERNAL/);
  return answers;
}

/** Sends the racer's own log again by each mutation, in whole and in part. None may add to it. */
async function repeatsBy(caller, log) {
  const answers = [];
  for (const from of log.keys()) {
    const batch = { id: race.id, runId: runIds[0], from, actions: log.slice(from) };
    for (const operation of [AdvanceRun, SubmitRun, AbandonRun]) {
      answers.push(await caller.send(operation, batch));
    }
    if (caller === callers.racer) answers.push(await caller.send(races.CommitRace, batch));
  }
  return answers;
}

async function leaksTo(role, secrets) {
  const { actions } = await race.runOf(callers.racer);
  const answers = [await allThatIsTold(callers[role]), await repeatsBy(callers[role], actions)];
  const text = JSON.stringify(answers);
  return secrets.filter((secret) => text.includes(secret));
}

/** Either half of a key decides a part of its draw. */
const halvesOf = (key) => [key.slice(0, 32), key.slice(32)];

function keysFrom(closed) {
  const stages = [1, 2, 3, 4, 5].flatMap((floor) =>
    ['SHOP', 'BLESSING'].map((phase) => ({ floor, phase })),
  );
  return stages
    .slice(closed)
    .flatMap((stage) => halvesOf(keyOfSecret(commonSecret, closingLabelOf(stage))));
}

const keptFromAll = (closed) => [commonSecret, ...ownSecrets, ...keysFrom(closed)];

describe('while a shop is open', () => {
  let openShop;

  it("a reroll changes nothing in any answer to others, not even the race's version", async () => {
    const { racer, moderator } = callers;
    const before = await allThatIsTold(moderator);

    openShop = ['"lock"', '"reroll"', '"fight"', await race.reroll(racer, [TELLING_MOVE])];

    const withoutTimeOfExport = (answers) =>
      answers.map((answer) => ({ ...answer, exportedAt: 0 }));
    expect(withoutTimeOfExport(await allThatIsTold(moderator))).toEqual(
      withoutTimeOfExport(before),
    );
  });

  it('a commit changes only that the racer has committed', async () => {
    const whole = everythingOf('query', 'race', `id: "${race.id}"`);
    const { race: before } = await callers.rival.ask(whole);

    await race.commit(callers.racer);

    before.racers[0].committed = true;
    expect(await callers.rival.ask(whole)).toEqual({
      race: { ...before, version: before.version + 1 },
    });
  });

  it.each(ROLES)('the %s is told no key, and no shop but their own', async (role) => {
    const leaked = await leaksTo(role, [...keptFromAll(0), ...openShop]);
    expect(leaked).toEqual(role === 'racer' ? openShop : []);
  });

  it("subscribers who ask the same are not given each other's answers", async () => {
    const query = `subscription ($id: ID!) { raceUpdated(id: $id) { ...Mine } }
      fragment Mine on Race { code racers { committed ... on Racer { log: run { actions } } } }`;
    const feeds = [callers.racer, callers.spectator].map((one) =>
      one.subscribe(query, { id: race.id }),
    );
    await Promise.all(feeds.map((feed) => feed.next()));

    await race.commit(callers.leaver);

    const [own, others] = await Promise.all(
      feeds.map((feed) => feed.until(({ raceUpdated }) => raceUpdated.racers[2].committed)),
    );
    const seen = ({ raceUpdated: { code, racers } }) => [code, racers[0].log.actions];
    expect(seen(own)).toEqual([race.code, [TELLING_MOVE, REROLL, FIGHT]]);
    expect(seen(others)).toEqual([null, []]);
  });
});

describe('once it has closed, and a blessing is open that a racer has left', () => {
  beforeAll(async () => {
    await race.commit(callers.rival);
    await race.commit(callers.racer);
    await race.ask(callers.leaver, races.LeaveRace);
  });

  it.each(ROLES)('the %s is told that shop and its key, and no more', async (role) => {
    const closedShop = ['"lock"', ...keysFrom(0).slice(0, 2)];
    const leaked = await leaksTo(role, [...keptFromAll(1), '"bless"', ...closedShop]);
    expect(leaked).toEqual(role === 'racer' ? ['"bless"', ...closedShop] : closedShop);
  });
});

it('every secret is published when the race ends', async () => {
  await race.commit(callers.rival);
  await race.finish([callers.racer, callers.rival]);

  const text = JSON.stringify(await allThatIsTold(server.visitor));

  expect([commonSecret, ...ownSecrets].filter((secret) => !text.includes(secret))).toEqual([]);
});

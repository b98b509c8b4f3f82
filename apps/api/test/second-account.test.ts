import { createPolicy, playTicket } from '@chaosforge/bots';
import { step } from '@chaosforge/engine';
import { drawKeys, drawLabels, keyMakerOf, restoreRun } from '@chaosforge/replay';
import { isRequiredArgument } from 'graphql';
import { servedRoutes } from './access/routes.js';
import { schema, selectionOf } from './access/selection.js';
import { DAILY, entrant } from './dailies.js';
import { useServer } from './harness.js';
import { ADVANCE, FIGHT, Play, REROLL, RETREAT } from './play.js';

/* A player sends other accounts into the Daily first, and then asks the server for all it will tell. */

const server = useServer({ time: '2026-11-13T09:00:00Z' });

/** The API judges no action as it gives a key, so this log gets the keys of all ten floors. */
const FLOOR = [...Array(12).fill(REROLL), FIGHT, { type: 'bless', choice: 0 }];
const EVERY_DRAW = Array(10).fill(FLOOR).flat().slice(0, -1);
const LABELS = drawLabels(EVERY_DRAW);

/** Nobody races here, so these are empty, and a list of whole races would pass the limit on cost. */
const RACE_LISTS = ['listedRaces', 'liveRaces', 'races', 'recentRaces'];
/** So would two whole players. */
const ARGS_BY_FIELD = { players: { first: 1 } };

const halvesOf = (key) => [key.slice(0, 32), key.slice(32)];

/** The answer to every query, subscription and route, each aimed at the given run. */
async function askEverything(client, { id, client: { name } }) {
  const given = { id: `"${id}"`, name: `"${name}"`, chapter: 1, mode: 'DAILY', first: 2 };
  const required = { kind: 'DAY', prefix: `"${name}"` };
  const answers = {};
  for (const kind of ['query', 'subscription']) {
    for (const field of Object.values(schema.getRootType(kind).getFields())) {
      const args = field.args.flatMap((arg) => {
        const chosen = { ...given, ...ARGS_BY_FIELD[field.name] };
        const value = chosen[arg.name] ?? (isRequiredArgument(arg) && required[arg.name]);
        return value === false ? [] : `${arg.name}: ${value}`;
      });
      const call = args.length > 0 ? `${field.name}(${args})` : field.name;
      const selection = RACE_LISTS.includes(field.name) ? '{ id }' : selectionOf(field.type);
      const document = `${kind} { ${call} ${selection} }`;
      const socket = kind === 'subscription' && client.subscribe(document);
      answers[field.name] = await (socket ? socket.next() : client.send(document));
      if (socket) await socket.close();
    }
  }
  for (const route of await servedRoutes()) {
    answers[route] = await (await client.get(route.replace('GET ', '').replace(':id', id))).text();
  }
  return answers;
}

/** Every half of a key that is in these answers, or follows from taking anything in them for a secret. */
function halvesKnownFrom(answers) {
  const words = [...new Set(JSON.stringify(answers).match(/[0-9a-f]{64}/g))];
  const derived = words.flatMap((secret) => LABELS.map(keyMakerOf({ ticket: {}, secret })));
  return new Set([...words, ...derived].flatMap(halvesOf));
}

let scout, climber, player, truth, page;

/** The halves of the player's draws to come that the answers give away, as `label half`. */
function foreseenFrom(answers) {
  const known = halvesKnownFrom(answers);
  return drawKeys(truth, EVERY_DRAW).flatMap((key, index) =>
    halvesOf(key).flatMap((half, which) =>
      index >= player.keys.length && known.has(half) ? `${LABELS[index]} ${which + 1}` : [],
    ),
  );
}

beforeAll(async () => {
  scout = await Play.start(await entrant(server), DAILY);
  for (const action of EVERY_DRAW) await scout.advance(action);
  await scout.submit([RETREAT]);
  await scout.verdict();
  climber = (await Play.through(await entrant(server), DAILY)).play;

  player = await Play.start(await entrant(server), DAILY);
  [truth] = await server.database.query(
    'SELECT ticket, secret, common_secret AS "commonSecret" FROM runs WHERE id = $1',
    [player.id],
  );
  ({ daily: page } = await server.visitor.ask(
    '{ daily { secret tower { floor foes { monster tier } offers { item } } } }',
  ));
});

describe('all that other accounts can learn of a Daily', () => {
  it("foretells no more of a player's keys than its page does", async () => {
    const learnt = [scout.keys, await scout.client.send(ADVANCE, player.at([FIGHT]))];
    for (const { client } of [scout, player]) {
      for (const run of [scout, climber, player]) learnt.push(await askEverything(client, run));
    }
    expect(scout.keys).toHaveLength(140);
    const codes = JSON.stringify(learnt).match(/(?<="code":")\w+/g);
    expect(codes).not.toContainEqual(expect.stringMatching(/^(GRAPHQL_|BAD_|LIMIT_)/));

    const laterOpenings = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((floor) => `shop:${floor}:0 1`);
    expect(foreseenFrom(page)).toEqual(laterOpenings);
    expect(foreseenFrom(learnt)).toEqual(laterOpenings);
  });

  it("is of halves that decide the page's foes and shops, and nothing else", () => {
    const openings = [{ state: restoreRun(truth.ticket, [], player.keys).state, locked: false }];
    const keyOf = keyMakerOf(truth);
    const besidesTheTower = (state) => ({ ...state, rules: null, foes: null, offers: null });
    const onStep = (before, action, state) => {
      if (action.type !== 'bless') return;
      openings.push({ state, locked: before.offers.some((offer) => offer?.locked) });
      const [, own] = halvesOf(keyOf(`shop:${state.floor}:0`));
      const elsewhere = step(before, action, '5e'.repeat(16) + own).state;
      expect(besidesTheTower(elsewhere)).toEqual(besidesTheTower(state));
    };
    for (let seed = 0; seed < 5; seed++) {
      playTicket({ ...truth, policy: createPolicy('standard', String(seed)), onStep });
    }

    expect(openings.length).toBeGreaterThan(1);
    for (const { state, locked } of openings) {
      const { foes, offers } = page.tower[state.floor - 1];
      expect(state.foes.map(({ spec, tier }) => ({ monster: spec.id, tier }))).toEqual(foes);
      // A blessing may add places after those that everybody has.
      const items = state.offers.slice(0, offers.length).map(({ spec }) => ({ item: spec.id }));
      if (!locked) expect(items).toEqual(offers);
    }
  });

  it('would have shown a leak: after the verdict, the same questions foretell every key', async () => {
    await player.submit([RETREAT]);
    await player.verdict();
    const foreseen = foreseenFrom(await askEverything(scout.client, player));
    expect(foreseen).toHaveLength(2 * (LABELS.length - 1));
  });
});

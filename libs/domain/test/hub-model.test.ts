import { diceFrom, pickOne } from '@chaosforge/engine';
import {
  act,
  currentRulebook,
  dropRun,
  enterTrial,
  giveGold,
  adjustRunRewards,
  overviewOf,
  settleRun,
  visit,
} from '@chaosforge/hub';
import { changeHub } from '../src/hub/index.js';
import { loadHub } from '../src/hub/change-hub.js';
import { DAY_MS, HOUR_MS } from '@chaosforge/platform';
import { lockPlayer, Player } from '../src/players/index.js';
import { insertPlayer } from '../src/testing.js';
import { usePlatform } from './harness.js';

const world = usePlatform();
const { hubRules } = currentRulebook;
const START_MS = Date.parse('2026-11-18T00:00:00Z');
const DAYS = 60;
const dice = diceFrom('9e3779b97f4a7c15f39cc0605cedc834'.repeat(2));
const one = (list) => pickOne(dice, list);

/** The only currencies that each kind of cause may move, and which way. */
const MOVES = {
  run: '+MERIT +SIGILS +OCHL',
  disqualify: '-MERIT -SIGILS -OCHL',
  idle: '+OCHL',
  void: '+OCHL',
  ...{ entry: '-OCHL', recruit: '-OCHL', promote: '-OCHL', craft: '-OCHL', unlock: '-SIGILS' },
  ...{ attendance: '+GOLD', quest: '+GOLD', achievement: '+GOLD', coupon: '+GOLD' },
  cosmetic: '-GOLD',
};

function randomAction(context, hub) {
  const { dailyQuests, weeklyQuests, achievements, shop, recruits } = overviewOf(context, hub);
  const { serial } = hub;
  const ward = Array.from({ length: 25 }, (_, cell) => (cell < 3 ? 'cinder' : null));
  return one([
    { type: 'recruit', serial, ...one(recruits) },
    { type: 'recruit', serial, position: 'ochler' },
    { type: one(['promote', 'dismiss']), member: one(hub.roster).id },
    { type: 'unlock', id: one(hubRules.unlocks).id },
    { type: 'attend' },
    { type: 'claimQuest', id: one([...dailyQuests.quests, ...weeklyQuests.quests]).id },
    { type: 'rerollQuest', id: one(dailyQuests.quests).id },
    { type: 'claimAchievement', id: one(achievements).id },
    { type: 'buyCosmetic', id: one([shop.featured, ...shop.permanent]).id },
    { type: 'craft', serial, ward, poem: 'Fire' },
  ]);
}

/** Something that may happen next, as a step that each twin then takes. */
function randomStep(context, hub, verified) {
  const id = `${context.nowMs}`;
  const runId = hub.away;
  if (runId !== null && dice.below(3) > 0) {
    if (dice.below(5) === 0) return (...at) => dropRun(...at, runId, 5);
    const deeds = { runs: 1, floors: 10, kills: 25, bosses: 2, elites: 9, synergies: 2, clears: 1 };
    const pay = { meritXp: dice.below(900), sigils: dice.below(60), ochl: dice.below(40) };
    const rewards = { ...pay, deeds, seals: [1 + dice.below(3)] };
    const run = { ticket: { runId, mode: 'CAMPAIGN' }, queuedAtMs: context.nowMs, rewards };
    verified.push(run);
    return (...at) => settleRun(...at, run);
  }
  const roll = dice.below(30);
  if (roll < 5) {
    const departure = { runId: id, mode: 'CAMPAIGN', chapter: 1, carry: dice.below(3) };
    return (...at) => enterTrial(...at, departure);
  }
  if (roll === 5 && verified.length > 0) {
    const ruling = { ...verified.pop(), cause: `disqualify:${id}`, sign: -1 };
    return (...at) => adjustRunRewards(...at, ruling);
  }
  if (roll === 6) return (...at) => giveGold(...at, `coupon:${id}`, 100);
  const action = randomAction(context, hub);
  return (...at) => act(...at, action);
}

// Dice that depend only on the day, so that a visit does not use up a twin's rolls.
const contextAt = (nowMs) => ({
  ...currentRulebook,
  nowMs,
  dice: { below: (bound) => (Math.floor(nowMs / DAY_MS) * 37) % bound },
});

const take = (playerId, nowMs, step) =>
  world.database.transaction(async (tx) =>
    changeHub(tx, await lockPlayer(tx, playerId), new Date(nowMs), (_, hub) =>
      step(contextAt(nowMs), hub),
    ),
  );

describe(`twins who do the same for ${DAYS} days, though one also keeps looking in`, () => {
  const overdrafts = [];
  let calm, restless, ledger;

  beforeAll(async () => {
    const born = { createdAt: new Date(START_MS) };
    [calm, restless] = [
      await insertPlayer(world.database, born),
      await insertPlayer(world.database, born),
    ];
    const verified = [];
    let { hub } = await take(calm, START_MS, visit);
    for (let nowMs = START_MS; nowMs < START_MS + DAYS * DAY_MS;) {
      const gapMs = 2 + dice.below(7 * HOUR_MS);
      await take(restless, nowMs + dice.below(Math.ceil(gapMs / 4)), visit);
      nowMs += gapMs;
      const step = randomStep(contextAt(nowMs), visit(contextAt(nowMs), hub).hub, verified);
      const [taken, twin] = await Promise.all([calm, restless].map((id) => take(id, nowMs, step)));
      expect(twin.hub ?? twin).toEqual(taken.hub ?? taken);
      hub = taken.hub ?? hub;
      for (const { cause, amounts } of taken.postings ?? []) {
        const overdrawn = Object.keys(amounts).some(
          (key) => amounts[key] < 0 && hub.balances[key] < 0,
        );
        if (overdrawn && !cause.startsWith('disqualify')) overdrafts.push(cause);
      }
    }
    await Promise.all(
      [calm, restless].map((id) => take(id, START_MS + (DAYS + 1) * DAY_MS, visit)),
    );
    ledger = await world.database.query(
      `SELECT player_id AS id, split_part(cause, ':', 1) AS kind, currency, amount FROM ledger`,
    );
  });

  const rowsOf = (id, matches) => ledger.filter((row) => row.id === id && matches(row));
  const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0);

  it("have balances equal to their ledgers' sums", async () => {
    const db = world.database.manager;
    for (const id of [calm, restless]) {
      const { balances } = await loadHub(db, await db.findOneBy(Player, { id }));
      for (const [currency, balance] of Object.entries(balances)) {
        expect(sum(rowsOf(id, (row) => row.currency === currency))).toBe(balance);
      }
    }
  });

  it('have used every kind of cause, and none has turned one currency into another', () => {
    const moves = ledger.map(
      ({ kind, currency, amount }) => `${kind} ${amount > 0 ? '+' : '-'}${currency}`,
    );
    const allowed = Object.entries(MOVES).flatMap(([kind, list]) =>
      list.split(' ').map((move) => `${kind} ${move}`),
    );
    expect([...new Set(moves)].sort()).toEqual(allowed.sort());
  });

  it('have never spent what they did not have', () => {
    expect(overdrafts).toEqual([]);
  });

  it('have had the same idle income', () => {
    const [rare, often] = [calm, restless].map((id) => rowsOf(id, ({ kind }) => kind === 'idle'));
    expect(often.length).toBeGreaterThan(rare.length);
    expect(sum(often)).toBe(sum(rare));
  });
});

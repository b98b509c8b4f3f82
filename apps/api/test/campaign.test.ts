import { HOUR_MS } from '@chaosforge/platform';
import { voidRun } from '@chaosforge/domain/runs';
import { currentRulebook, entryFeeOf } from '@chaosforge/hub';
import { checkReplay, parsePublicKeys, parseReplay } from '@chaosforge/replay';
import { refused } from './client.js';
import { useServer } from './harness.js';
import { change, hubOf, refusalOf, veteran } from './hub.js';
import { ABANDON, FIGHT, Play, readRun, RETREAT, START } from './play.js';

const server = useServer();
const CAMPAIGN = { mode: 'CAMPAIGN' };
const FEE = entryFeeOf(currentRulebook, 'CAMPAIGN', 1, 2);
const ALL_SEALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ochlOf = async (client) => (await hubOf(client)).vault.ochl;
const progressOf = ({ dailyQuests }) => dailyQuests.quests.map(({ progress }) => progress);

/** A squad that cannot lose the first three floors of the Campaign. */
function warlord(estate) {
  const positions = ['ochler', ...Array(6).fill('knight'), ...Array(3).fill('mage')];
  const roster = positions.map((position, id) => ({ id, position, talent: null, special: false }));
  const past = { roster, squad: [...positions.keys()], seals: ALL_SEALS, ...estate };
  return veteran(server, { OCHL: 1_000, MERIT: 1_000_000 }, past);
}

async function threeFloors(client) {
  const play = await Play.start(client, { ...CAMPAIGN, setup: { carry: 30 } });
  for (let floor = 1; floor <= 3; floor++) {
    await play.advance(FIGHT);
    await play.advance({ type: 'bless', choice: 0 });
  }
  await play.submit([RETREAT]);
  return { play, run: await play.verdict() };
}

it('takes a new guest through the first trial to a knight and a recruit', async () => {
  const client = await server.guest();
  expect(await refusalOf(client, 'recruit(position: "mage", serial: 2)')).toEqual(
    refused('LOCKED', /first trial/),
  );

  const { run } = await Play.through(client, CAMPAIGN);
  expect(run).toMatchObject({
    status: 'VERIFIED',
    ticket: { floors: 3, squad: [{ position: 'ochler' }] },
    result: { cleared: false },
    rewards: { ranked: false, seals: [] },
  });
  expect(await hubOf(client)).toMatchObject({
    firstTrialDone: true,
    squad: [1, 2],
    roster: [{}, { position: 'knight' }],
  });

  server.clock.advance(6 * HOUR_MS);
  const { serial, vault, recruits } = await hubOf(client);
  const hub = await change(client, `recruit(position: "ochler", serial: ${serial})`);
  expect(hub.roster[2]).toEqual({ id: serial, position: 'ochler', talent: expect.any(String) });
  expect(hub.vault.ochl).toBe(vault.ochl - recruits[0].price);
});

describe('a verified Campaign run', () => {
  let client, before, run, after;
  beforeAll(async () => {
    const score = { bonusPercent: 9 };
    const orbs = [{ id: 7, base: 'hydra_orb', tier: 1, traits: ['swift'], score }];
    client = await warlord({ orbs, blessing: 'free_merge', looks: { member: 'tide_member' } });
    before = await hubOf(client);
    ({ run } = await threeFloors(client));
    after = await hubOf(client);
  });
  const entry = entryFeeOf(currentRulebook, 'CAMPAIGN', 1, 10) + 30;

  it('brings home its reserve less the stipend, and advances quests', () => {
    const home = run.result.ochlRemaining - currentRulebook.rules.chapters[0].stipend;
    expect(home).toBeGreaterThan(0);
    expect(after.vault).toMatchObject({ ochl: before.vault.ochl - entry + home, paused: false });
    expect(progressOf(after)).toEqual([1, 3, 0]);
  });

  it('has a replay that holds what it brought, and verifies on its own', async () => {
    const { replay } = parseReplay(await (await client.get(run.replayUrl)).json());
    const { keys } = parsePublicKeys(await (await client.get('/api/keys')).json());
    expect(replay.ticket).toMatchObject({
      campaign: { blessing: 'free_merge' },
      looks: { member: 'tide_member' },
    });
    expect(checkReplay(replay, keys)).toMatchObject({ valid: true });
  });

  it('gives its Ochl and its progress back when disqualified, and has them again when restored', async () => {
    await server.moderation.disqualify(run.id);
    const stripped = await hubOf(client);
    expect(stripped).toMatchObject({ vault: { ochl: before.vault.ochl - entry }, sigils: 0 });
    expect(progressOf(stripped)).toEqual([0, 0, 0]);
    await server.moderation.restore(run.id);
    expect(await hubOf(client)).toEqual(after);
  });

  it('is in the ledger, page by page', async () => {
    const page = (cursor) =>
      client.ask(
        `query ($cursor: String) { ledger(currency: OCHL, first: 3, after: $cursor) {
          nodes { kind amount } pageInfo { endCursor hasNextPage } } }`,
        { cursor },
      );
    const first = (await page()).ledger;
    const second = (await page(first.pageInfo.endCursor)).ledger;
    const rows = [...first.nodes, ...second.nodes];
    expect(rows.map(({ kind }) => kind)).toEqual(['restore', 'disqualify', 'run', 'entry', 'run']);
    expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBe(after.vault.ochl);
    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  });
});

it.each(['CAMPAIGN', 'DEPTHS'])('%s has boards of its own', async (mode) => {
  // In the Depths even this squad has to shop, so the bot plays.
  const { run } = await Play.through(await warlord(), { mode, setup: { carry: 30 } });
  const ranked = async (board) =>
    (
      await server.visitor.ask(
        `{ leaderboard(chapter: 1, mode: ${board}) { entries { nodes { run { id } } } } }`,
      )
    ).leaderboard.entries.nodes;
  expect(run.ticket.floors).toBe(mode === 'DEPTHS' ? 30 : 10);
  expect(await ranked(mode)).toContainEqual({ run: { id: run.id } });
  expect(await ranked('ARENA')).toEqual([]);
});

it('returns nothing of a rejected run, and lets the vault fill again', async () => {
  const client = await veteran(server, { OCHL: FEE + 5 });
  const play = await Play.start(client, { ...CAMPAIGN, setup: { carry: 5 } });
  server.clock.advance(HOUR_MS);
  expect((await hubOf(client)).vault).toMatchObject({ ochl: 0, paused: true, nextAt: null });

  await play.submit([{ type: 'sell', item: 999 }]);
  expect((await play.verdict()).status).toBe('REJECTED');
  expect(await ochlOf(client)).toBe(0);
  server.clock.advance(HOUR_MS);
  expect(await ochlOf(client)).toBeGreaterThan(0);
});

it('refunds the fee and the carry of a voided run, once', async () => {
  const client = await veteran(server, { OCHL: 100 });
  const { id } = await Play.start(client, { ...CAMPAIGN, setup: { carry: 5 } });
  const voided = () => server.database.transaction((tx) => voidRun(tx, id, server.clock.now()));
  expect([await voided(), await voided()]).toEqual([true, false]);
  expect(await readRun(client, id)).toMatchObject({
    status: 'REJECTED',
    rejection: { code: 'VOIDED' },
  });
  expect(await hubOf(client)).toMatchObject({
    inTrial: false,
    vault: { ochl: 100, paused: false },
  });
});

it.each([
  ['a fee that it cannot pay', { setup: { carry: 1 } }, 'NOT_ENOUGH_OCHL', /vault/],
  ['a locked chapter', { chapter: 2 }, 'CHAPTER_LOCKED', /seal/],
  ['a chapter that is not there', { chapter: 11 }, 'BAD_USER_INPUT', /1 to 10/],
  ["another's member", { setup: { squad: [1, 77] } }, 'BAD_USER_INPUT', /your roster/],
  ['a purse of its own', { setup: { purse: 999 } }, 'BAD_USER_INPUT', /holds only/],
  ['a carry below zero', { setup: { carry: -50 } }, 'BAD_USER_INPUT', /carry/],
])('refuses a start with %s, and changes nothing', async (_, variables, code, cause) => {
  const client = await veteran(server, { OCHL: FEE });
  const stored = await server.stored();
  expect(await client.refusal(START, { ...CAMPAIGN, ...variables })).toEqual(refused(code, cause));
  expect(await server.stored()).toEqual(stored);
});

it('waits for a queued run, though Arena does not', async () => {
  await server.worker.close();
  const client = await veteran(server, { OCHL: 100 });
  const first = await Play.start(client, { ...CAMPAIGN, setup: { carry: 5 } });
  expect(await client.refusal(START, CAMPAIGN)).toEqual(refused('RUN_IN_PROGRESS'));
  await client.ask(ABANDON, { runId: first.id });
  expect(await client.refusal(START, CAMPAIGN)).toEqual(refused('RUN_QUEUED', /verdict/));
  const arena = await Play.start(client);
  await arena.submit([RETREAT]);

  await server.startWorker();
  await Promise.all([first.verdict(), arena.verdict()]);
  expect(await ochlOf(client)).toBe(100 - FEE);
  await Play.start(client, CAMPAIGN);
});

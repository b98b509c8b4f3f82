import { grantSeals } from '@chaosforge/domain/players';
import { eventually } from '@chaosforge/domain/testing';
import { currentRuleset } from '@chaosforge/content';
import { MINUTE_MS } from '@chaosforge/platform';
import { checkReplay, commitmentOf, replayOf } from '@chaosforge/replay';
import { refused } from './client.js';
import { DAILY, entrant } from './dailies.js';
import { useServer } from './harness.js';
import { ABANDON, ADVANCE, FIGHT, Play, readRun, REROLL, RETREAT, START } from './play.js';
import { Spectator } from './spectator.js';
import { act, officer } from './staff.js';

// A day whose chapter is the first, where the standard bot is likeliest to reach the board.
const [DAY, TOMORROW] = ['2026-11-13', '2026-11-14'];
const MIDNIGHT = `${TOMORROW}T00:00:00.000Z`;
const server = useServer({ time: `${DAY}T09:00:00Z` });

const attempt = async () => Play.start(await entrant(server), DAILY);
const readDaily = async (day, client = server.visitor) =>
  (await client.ask(`{ daily(day: "${day}") { published secret myRun { id } } }`)).daily;

async function rankedAttempt() {
  for (let tries = 0; tries < 30; tries++) {
    const { play, run } = await Play.through(await entrant(server), DAILY);
    if (run.rewards.ranked) return play;
  }
  throw new Error('No attempt won three floors.');
}

let secret, finished, unfinished;

describe('during its day, the Daily', () => {
  it('shows one tower to all who look at once, before anybody has played', async () => {
    const page = `{ now dailies { day } daily {
      day chapter ruleset openBook endsAt published secret tower { floor }
    } }`;
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => server.visitor.ask(page)));
    expect(others).toEqual([first, first]);
    expect(first).toEqual({
      now: `${DAY}T09:00:00.000Z`,
      dailies: [],
      daily: {
        ...{ day: DAY, chapter: 1, ruleset: currentRuleset.id, openBook: true },
        ...{ endsAt: MIDNIGHT, published: false, secret: expect.stringMatching(/^[0-9a-f]{64}$/) },
        tower: Array.from({ length: 10 }, (_, index) => ({ floor: index + 1 })),
      },
    });
    ({ secret } = first.daily);
  });

  it("is for registered players with the first seal, in the day's chapter", async () => {
    const guest = await server.guest();
    await grantSeals(server.databaseUrl, guest.id, [1]);
    expect(await guest.refusal(START, DAILY)).toEqual(refused('REGISTRATION_REQUIRED'));
    expect(await (await server.register()).refusal(START, DAILY)).toEqual(
      refused('CHAPTER_LOCKED'),
    );
    const elsewhere = await (await entrant(server)).refusal(START, { ...DAILY, chapter: 2 });
    expect(elsewhere).toEqual(refused('BAD_USER_INPUT', 'chapter 1'));
  });

  it('refuses any squad but the usual one, and that costs no attempt', async () => {
    const player = await entrant(server);
    const { usual } = currentRuleset.chapters[0].draft;
    const drafting = (squad) => ({ ...DAILY, setup: { squad } });
    expect(await player.refusal(START, drafting(usual.toReversed()))).toEqual(
      refused('BAD_USER_INPUT', usual.join(', ')),
    );
    unfinished = await Play.start(player, drafting(usual));
    expect(unfinished.ticket.common).toEqual({ draws: 'tower', commitment: commitmentOf(secret) });
  });

  it('ranks a run at once, with fatigue and no seal', async () => {
    finished = await rankedAttempt();
    expect((await finished.verdict()).rewards.seals).toEqual([]);
    const { daily, hub } = await finished.client.ask(
      '{ daily { myRun { id } leaderboard { myEntry { run { id } } } } hub { fatigue { species } } }',
    );
    const run = { id: finished.id };
    expect(daily).toEqual({ myRun: run, leaderboard: { myEntry: { run } } });
    expect(hub.fatigue).not.toEqual([]);
  });

  it('gives one attempt, however it ends', async () => {
    const [abandoned, rejected] = [await attempt(), await attempt()];
    expect(await abandoned.client.refusal(START, DAILY)).toEqual(refused('RUN_IN_PROGRESS'));
    await abandoned.client.ask(ABANDON, { runId: abandoned.id });
    await rejected.submit([{ type: 'sell', item: 999 }, RETREAT]);
    expect((await rejected.verdict()).status).toBe('REJECTED');
    for (const { client } of [finished, abandoned, rejected]) {
      expect(await client.refusal(START, DAILY)).toEqual(refused('DAILY_ALREADY_PLAYED'));
    }
  });

  it('can be watched live, and is listed for as long as it draws', async () => {
    const listed = async () =>
      (await server.visitor.ask('{ liveRuns(mode: DAILY) { run { id } } }')).liveRuns;
    server.clock.advance(10 * MINUTE_MS);
    expect(await listed()).toEqual([]);

    const spectator = new Spectator(server.visitor, unfinished.id);
    await unfinished.advance(REROLL);
    await spectator.upTo(1);
    const { ticket, log, keys, id } = unfinished;
    expect(spectator).toMatchObject({ ticket, log, keys });
    expect(await listed()).toEqual([{ run: { id } }]);
  });

  it('opens a replay with its verdict, to downloads, searches and exports', async () => {
    const { keys } = await (await server.visitor.get('/api/keys')).json();
    const replay = await (await server.visitor.get(`/api/runs/${finished.id}/replay`)).json();
    expect(replay).toMatchObject({ format: 2, commonSecret: secret });
    expect(checkReplay(replay, keys).valid).toBe(true);

    const { runs } = await server.visitor.ask('{ runs(mode: DAILY) { nodes { id } } }');
    expect(runs.nodes).toContainEqual({ id: finished.id });
    const [run] = (await (await finished.client.get('/api/account/export')).json()).runs;
    expect({ ...replayOf(run, run.result), receipt: run.receipt }).toEqual(replay);
  });

  it('passes when it is verified again', async () => {
    const admin = await officer(server, 'ADMIN');
    await act(admin, 'startBulkJob(kind: REVERIFY) { id }');
    const job = await eventually(async () => {
      const { bulkJobs } = await admin.ask('{ bulkJobs { status done faults } }');
      return bulkJobs.find(({ status }) => status === 'DONE');
    });
    expect([job.done > 0, job.faults]).toEqual([true, 0]);
  });

  it("has no tower for tomorrow, even in the day's last moment", async () => {
    await server.worker.close();
    server.clock.set(`${DAY}T23:59:59.999Z`);
    const asked = `{ daily(day: "${TOMORROW}") { secret } dailies(before: "2030-01-01") { day } }`;
    expect(await server.visitor.ask(asked)).toEqual({ daily: null, dailies: [] });
    expect(await server.database.query('SELECT day::text FROM dailies')).toEqual([{ day: DAY }]);

    // Nor does a server show one that another, whose clock is ahead, has opened.
    await server.database.query('INSERT INTO dailies VALUES ($1, 2, 2, $2)', [TOMORROW, secret]);
    expect(await server.visitor.ask(asked)).toEqual({ daily: null, dailies: [] });
    await server.database.query('DELETE FROM dailies WHERE day = $1', [TOMORROW]);
  });
});

describe('at midnight, the Daily', () => {
  it('takes no more actions, and makes way for a new tower', async () => {
    await unfinished.advance(REROLL);
    server.clock.set(MIDNIGHT);
    const { client } = unfinished;
    expect(await client.refusal(ADVANCE, unfinished.at([FIGHT]))).toEqual(refused('DAILY_CLOSED'));

    const today = await readDaily(TOMORROW);
    expect(today.secret).not.toBe(secret);
    const { ticket } = await Play.start(finished.client, { mode: 'DAILY', chapter: 2 });
    expect(ticket.common.commitment).toBe(commitmentOf(today.secret));
  });

  it('ends the runs still open, joins the archive and gives its badges', async () => {
    server.clock.advance(10 * MINUTE_MS);
    await server.startWorker();
    await eventually(async () => {
      const { me } = await finished.client.ask('{ me { badges { board { period { key } } } } }');
      return me.badges.some(({ board }) => board.period.key === DAY);
    });
    expect((await readRun(server.visitor, unfinished.id)).status).toBe('VERIFIED');
    await eventually(async () => (await readDaily(DAY)).published);
    expect(await server.visitor.ask('{ dailies { day secret leaderboard { total } } }')).toEqual({
      dailies: [{ day: DAY, secret, leaderboard: { total: 1 } }],
    });
  });
});

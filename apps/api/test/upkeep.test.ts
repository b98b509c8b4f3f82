import { BulkJobs } from '@chaosforge/domain/moderation';
import { HOUR_MS, MINUTE_MS } from '@chaosforge/platform';
import { eventually, insertPlayer, insertRankedRun } from '@chaosforge/domain/testing';
import { httpRefusal, refused } from './client.js';
import { useServer } from './harness.js';
import { act, officer, rankedRun, withReason } from './staff.js';

const server = useServer({ time: '2026-11-18T12:00:00Z' });
let admin;
beforeAll(async () => {
  admin = await officer(server, 'ADMIN');
});

const start = async (kind, more = '') =>
  (await act(admin, `startBulkJob(kind: ${kind} ${more}) { id }`)).id;
const jobWithId = async (wanted) =>
  (await admin.ask('{ bulkJobs { id status done total faults } }')).bulkJobs.find(
    ({ id }) => id === wanted,
  );
const finished = (id) =>
  eventually(async () => {
    const job = await jobWithId(id);
    return job.status !== 'RUNNING' && job;
  });
const madeUpRun = async (figures, player = {}) =>
  insertRankedRun(server.database, {
    playerId: await insertPlayer(server.database, player),
    at: server.clock.now(),
    ...figures,
  });

describe('bulk jobs', () => {
  const runs = [];
  const countVerified = async () =>
    (await server.database.query(`SELECT FROM runs WHERE status = 'VERIFIED'`)).length;
  const mismatches = async () =>
    (await admin.ask('{ reports(topic: MISMATCH) { note run { id status } } }')).reports;

  beforeAll(async () => {
    const bot = await server.guest({ bot: true });
    for (const client of [bot, bot, await server.guest()]) {
      runs.push(await rankedRun(server, client, MINUTE_MS));
    }
    await server.moderation.disqualify((await rankedRun(server, bot)).id);
    // More players than one batch takes.
    for (let count = 0; count < 110; count++) await insertPlayer(server.database);
  });

  it('leave everything as it was, done twice, in any order or at once', async () => {
    const before = await server.stored();
    for (const kind of ['REBUILD', 'REVERIFY', 'REVERIFY', 'REBUILD']) {
      const job = await finished(await start(kind));
      expect(job).toMatchObject({ status: 'DONE', done: job.total, faults: 0 });
      if (kind === 'REVERIFY') expect(job.done).toBe(await countVerified());
      else expect(job.done).toBeGreaterThan(110);
    }
    await Promise.all(['REVERIFY', 'REBUILD'].map(async (kind) => finished(await start(kind))));
    expect(await server.stored()).toEqual(before);
  });

  it('mend lost entries and wrong counts, while a run is played', async () => {
    const BOARD = '{ leaderboard(chapter: 1, league: BOT) { total entries { nodes { rank } } } }';
    await eventually(async () => (await server.database.query('TABLE board_deltas')).length === 0);
    await server.database.query(
      'DELETE FROM board_entries; UPDATE board_ranges SET size = size + 7',
    );
    const playing = rankedRun(server, await server.guest({ bot: true }));
    await Promise.all([finished(await start('REBUILD')), playing]);
    expect((await admin.ask(BOARD)).leaderboard).toEqual({
      total: 2,
      entries: { nodes: [{ rank: 1 }, { rank: 2 }] },
    });
  });

  it('flag each run that was tampered with, once, and take nothing away', async () => {
    const tamper = (run, change) =>
      server.database.query(`UPDATE runs SET ${change} WHERE id = $1`, [run.id]);
    await tamper(runs[0], `result = result || '{"score": 999999}'`);
    await tamper(runs[1], `score_key = overlay(score_key PLACING '\\x00' FROM 2)`);
    await tamper(runs[2], `packed = '\\x0100'`);
    for (let times = 0; times < 2; times++) {
      expect(await finished(await start('REVERIFY'))).toMatchObject({ faults: 3 });
    }
    const found = await mismatches();
    expect(found).toHaveLength(3);
    ['RESULT_MISMATCH', 'WRONG_SORT_KEY', 'UNREADABLE'].forEach((note, index) =>
      expect(found).toContainEqual({ note, run: { id: runs[index].id, status: 'VERIFIED' } }),
    );
    const later = await start('REVERIFY', 'since: "2026-11-19T00:00:00Z"');
    expect(await finished(later)).toMatchObject({ done: 0, faults: 0 });
  });

  it('show progress, start once, outlive a worker, and can be cancelled', async () => {
    await server.worker.close();
    const [id, doomed] = [await start('REBUILD'), await start('REVERIFY')];
    expect(await start('REBUILD')).toBe(id);
    expect(await act(admin, `cancelBulkJob(id: "${doomed}")`)).toBe(true);

    await new BulkJobs(server.database, server.clock, { announce() {} }).advance();
    expect(await jobWithId(id)).toMatchObject({ status: 'RUNNING', done: 100 });
    const dying = new BulkJobs(server.database, server.clock, {
      announce() {
        throw new Error('Killed');
      },
    });
    await expect(dying.advance()).rejects.toThrow('Killed');
    expect(await dying.advance()).toBe(false);

    const { total } = await jobWithId(id);
    server.clock.advance(MINUTE_MS);
    await server.startWorker();
    expect(await finished(id)).toMatchObject({ status: 'DONE', done: total });
    expect(await jobWithId(doomed)).toMatchObject({ status: 'CANCELLED', done: 0 });
  });
});

describe('an export', () => {
  const NAMES = ['=HYPERLINK("x")', '+1', '-1', '@SUM(A1)', '\t=1', '＝1', '007', 'a,"b"', '불꽃'];
  const download = (id, format) => admin.get(`/api/boards/${id}/export?format=${format}`);
  const boardOf = async (chapter) =>
    (await admin.ask(`{ leaderboard(chapter: ${chapter}) { id } }`)).leaderboard.id;

  it('keeps each name text in a spreadsheet, and exact in JSON Lines', async () => {
    for (const name of NAMES) await madeUpRun({ chapter: 8 }, { name });
    const response = await download(await boardOf(8), 'csv');
    expect(response.headers.get('content-disposition')).toContain('arena-8-score-human-all.csv');
    const [head, ...rows] = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n');
    expect(head).toMatch(/^\uFEFFrank,name,value,/);
    expect(rows.map((row) => /^\d,(".*"),5000,/.exec(row)?.[1])).toEqual([
      `"'=HYPERLINK(""x"")"`,
      ...NAMES.slice(1, 7).map((name) => `"'${name}"`),
      '"a,""b"""',
      '"불꽃"',
      undefined,
    ]);
    const lines = (await (await download(await boardOf(8), 'jsonl')).text()).trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(
      NAMES.map((name, index) => ({ rank: index + 1, name, score: 5_000 })),
    );
  });

  it('of an empty board is its head, and of no board a refusal', async () => {
    const id = await boardOf(10);
    expect(await (await download(id, 'csv')).text()).toMatch(/^rank,.*runId,ruleset\r\n$/);
    expect(await (await download(id, 'jsonl')).text()).toBe('');
    expect(await httpRefusal(download(id, 'constructor'))).toEqual(
      refused('BAD_USER_INPUT', /csv/),
    );
    for (const wrong of ['x', '9'.repeat(15), Number(id) + 1]) {
      expect(await httpRefusal(download(wrong, 'csv'))).toEqual(refused('NOT_FOUND', /board/));
    }
  });
});

describe('seasons', () => {
  const schedule = (args) => `scheduleSeason(${args})`;
  const season = async (key) =>
    (
      await admin.ask(
        `query ($key: String) { leaderboard(chapter: 9, period: SEASON, periodKey: $key) {
          period { key name endsAt } entries { nodes { run { id } } } } }`,
        { key },
      )
    ).leaderboard;
  const holding = (...runs) => ({ nodes: runs.map(({ id }) => ({ run: { id } })) });
  let early;

  it('can be named and cut short while they run', async () => {
    early = await madeUpRun({ chapter: 9 });
    await act(admin, schedule('from: "2026-11-20", until: "2027-02-01", name: "Frost"'));
    await act(admin, schedule('from: "2026-10-01", name: "Ember"'));
    expect(await season()).toEqual({
      period: { key: '2026-Q4', name: 'Ember', endsAt: '2026-11-20T00:00:00.000Z' },
      entries: holding(early),
    });
    const { seasonPlan } = await admin.ask('{ seasonPlan { period { key } scheduled } }');
    expect(seasonPlan.map(({ period, scheduled }) => [period.key, scheduled])).toEqual([
      ['2026-Q4', true],
      ['2026-11-20', true],
      ['2027-02-01', false],
    ]);
  });

  it('refuse whatever would move a run, or makes no sense', async () => {
    server.clock.set('2026-11-19T23:30:00Z');
    for (const [call, cause] of [
      [schedule('from: "2026-10-01", until: "2026-11-19"'), /move runs/],
      [schedule('from: "2026-08-15"'), /move runs/],
      [schedule('from: "2026-12-01", until: "2027-03-01"'), /overlaps/],
      [schedule('from: "2027-05-01", until: "2027-05-01"'), /end after/],
      [schedule('from: "2027-02-30"'), /must be a day/],
    ]) {
      expect(await admin.refusal(withReason(call))).toEqual(refused('BAD_USER_INPUT', cause));
    }
  });

  it('close at their new end, and keep their runs through a rebuild', async () => {
    server.clock.set('2026-11-19T23:59:59.999Z');
    const last = await madeUpRun({ chapter: 9 });
    server.clock.advance(1);
    const first = await madeUpRun({ chapter: 9 });
    server.clock.advance(HOUR_MS);
    await finished(await start('REBUILD'));
    expect(await season('2026-Q4')).toMatchObject({ entries: holding(early, last) });
    await eventually(async () => (await season()).period.name === 'Frost');
    expect(await season()).toMatchObject({ period: { name: 'Frost' }, entries: holding(first) });
    expect((await admin.ask('{ periods(kind: SEASON) { name } }')).periods).toEqual([
      { name: 'Frost' },
      { name: 'Ember' },
    ]);
    const badgesOf = async ({ playerId }) =>
      (
        await admin.ask(`{ dossier(id: "${playerId}") { player {
        badges { rank board { period { name } } } } } }`)
      ).dossier.player.badges;
    await eventually(async () => (await badgesOf(early)).length > 0);
    expect(await badgesOf(last)).toEqual([{ rank: 2, board: { period: { name: 'Ember' } } }]);
    expect(await badgesOf(first)).toEqual([]);
  });
});

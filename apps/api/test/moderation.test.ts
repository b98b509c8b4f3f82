import { HOUR_MS, MINUTE_MS } from '@chaosforge/platform';
import { eventually, insertRankedRun } from '@chaosforge/domain/testing';
import { refused } from './client.js';
import { useServer } from './harness.js';
import { Play, readRun, RETREAT } from './play.js';
import { act, officer, rankedRun, withReason } from './staff.js';

const server = useServer({ env: { CHAOSFORGE_RATE_LIMIT: 'on' } });
let admin, moderator;
beforeAll(async () => {
  admin = await officer(server, 'ADMIN');
  moderator = await officer(server, 'MODERATOR');
});

const reportsOn = async ({ id }, open = true, reader = moderator) =>
  (
    await reader.ask(`{ reports(playerId: "${id}", open: ${open}) {
      id topic note outcome reporter { id } run { id } pace { seconds actions } } }`)
  ).reports;
const logOf = async ({ id }) =>
  (await moderator.ask(`{ auditLog(playerId: "${id}") { actorId actorName act details reason } }`))
    .auditLog;
const complaint = (field, { id }, topic = 'CHEATING', note = '') =>
  `mutation { ${field}(id: "${id}", topic: ${topic}, note: ${JSON.stringify(note)}) }`;
const madeUpRun = ({ id }, more = {}) =>
  insertRankedRun(server.database, { playerId: id, at: server.clock.now(), ...more });

describe('a report', () => {
  it('is filed once, as plain text, and closed by the act that answers it', async () => {
    const [cheat, witness] = [await server.register(), await server.guest()];
    const run = await madeUpRun(cheat);
    const note = ' <b>too\u0000good</b>\u202e\n';
    for (let times = 0; times < 2; times++) {
      await witness.ask(complaint('reportRun', run, 'CHEATING', note));
    }
    await witness.ask(complaint('reportPlayer', cheat, 'NAME'));
    expect(await reportsOn(cheat)).toMatchObject([
      { topic: 'NAME', run: null },
      { note: '<b>too good</b>', reporter: { id: witness.id }, run: { id: run.id } },
    ]);

    await act(moderator, `disqualifyRun(id: "${run.id}")`);
    expect(await reportsOn(cheat)).toMatchObject([{ topic: 'NAME' }]);
    await act(moderator, `renamePlayer(id: "${cheat.id}") { id }`);
    expect(await reportsOn(cheat)).toEqual([]);
    expect(await reportsOn(cheat, false)).toMatchObject(Array(2).fill({ outcome: 'UPHELD' }));
  });

  it('is hidden from the moderator that it is about', async () => {
    await (await server.guest()).ask(complaint('reportPlayer', moderator));
    expect(await reportsOn(moderator)).toEqual([]);
    const [{ id }] = await reportsOn(moderator, true, admin);
    const dismissal = `dismissReport(id: "${id}")`;
    expect(await moderator.refusal(withReason(dismissal))).toEqual(refused('FORBIDDEN'));
    expect([await act(admin, dismissal), await act(admin, dismissal)]).toEqual([true, false]);
  });

  it('cannot be about oneself, too long, or the eleventh in an hour', async () => {
    const witness = await server.guest();
    const about = (player, note) => complaint('reportPlayer', player, 'OTHER', note);
    expect(await witness.refusal(about(witness))).toEqual(refused('BAD_USER_INPUT', /yourself/));
    expect(await witness.refusal(about(admin, 'x'.repeat(501)))).toEqual(
      refused('BAD_USER_INPUT', /500/),
    );
    for (let filed = 0; filed < 10; filed++) await witness.ask(about(admin));
    expect(await witness.refusal(about(admin))).toEqual(refused('RATE_LIMITED', /reports/));
    server.clock.advance(HOUR_MS);
    await witness.ask(about(admin));
  });
});

describe('pace', () => {
  it('flags a human run played in two seconds, but not a slow one, nor a bot', async () => {
    const [hasty, steady] = [await server.guest(), await server.guest()];
    const bot = await server.guest({ bot: true });
    const run = await rankedRun(server, hasty, 2_000);
    await rankedRun(server, steady, 5 * MINUTE_MS);
    await rankedRun(server, bot);
    const pace = { seconds: 2, actions: run.actions.length };
    expect(await reportsOn(hasty)).toMatchObject([
      { topic: 'PACE', reporter: null, run: { id: run.id }, pace },
    ]);
    expect([await reportsOn(steady), await reportsOn(bot)]).toEqual([[], []]);
  });
});

describe('an act', () => {
  const standingOf = async ({ name }) =>
    (await moderator.ask(`{ player(name: "${name}") { meritXp bests { rank } } }`)).player;

  it('is undone by its opposite, and logged only when it changes something', async () => {
    const player = await server.register();
    const { id } = await madeUpRun(player, { chapter: 2 });
    const before = await standingOf(player);
    const twice = async (call, reason) => [
      await act(moderator, call, reason),
      await act(moderator, call, reason),
    ];

    expect(await twice(`disqualifyRun(id: "${id}")`, 'A solver')).toEqual([true, false]);
    expect(await standingOf(player)).toEqual({ meritXp: 0, bests: [] });
    expect(await twice(`restoreRun(id: "${id}")`, 'Appeal')).toEqual([true, false]);
    expect(await twice(`banPlayer(id: "${player.id}")`, 'Again')).toEqual([true, false]);
    expect(await standingOf(player)).toEqual({ meritXp: 100, bests: [] });
    expect(await twice(`unbanPlayer(id: "${player.id}")`, 'Served')).toEqual([true, false]);
    expect(await standingOf(player)).toEqual(before);

    const by = { actorId: moderator.id, actorName: moderator.name };
    expect(await logOf(player)).toEqual([
      { ...by, act: 'UNBAN', reason: 'Served', details: {} },
      { ...by, act: 'BAN', reason: 'Again', details: {} },
      { ...by, act: 'RESTORE', reason: 'Appeal', details: { runId: id } },
      { ...by, act: 'DISQUALIFY', reason: 'A solver', details: { runId: id } },
    ]);
  });

  it('does not happen if it cannot be logged', async () => {
    const player = await server.register();
    const run = await madeUpRun(player);
    const before = await server.stored();
    await server.database.query(`ALTER TABLE audit_log ADD CHECK (reason <> 'Unwritable')`);
    const quiet = await server.startApi({ CHAOSFORGE_LOG_LEVEL: 'silent' });
    for (const call of [
      `disqualifyRun(id: "${run.id}")`,
      `banPlayer(id: "${player.id}")`,
      `renamePlayer(id: "${player.id}") { id }`,
    ]) {
      const refusal = await admin.with({}, quiet.url).refusal(withReason(call, 'Unwritable'));
      expect(refusal.code).toBe('INTERNAL_SERVER_ERROR');
    }
    await quiet.close();
    expect(await server.stored()).toEqual(before);
  });

  it('cannot be changed in the log, or taken out of it', async () => {
    await act(moderator, `banPlayer(id: "${(await server.guest()).id}")`);
    for (const change of ['DELETE FROM audit_log', `UPDATE audit_log SET reason = ''`]) {
      await expect(server.database.query(change)).rejects.toThrow('append-only');
    }
  });

  it('is refused with its cause', async () => {
    const [player, guest] = [await server.register(), await server.guest()];
    const { id: open } = await Play.start(guest);
    const rename = `renamePlayer(id: "${player.id}", name: "${admin.name}") { id }`;
    const before = await server.stored();
    for (const [client, mutation, code, cause] of [
      [moderator, withReason(`banPlayer(id: "${player.id}")`, ' \n'), 'BAD_USER_INPUT', /reason/],
      [moderator, withReason('banPlayer(id: "\\u0000")'), 'NOT_FOUND', /player/],
      [moderator, withReason(`banPlayer(id: "${admin.id}")`), 'FORBIDDEN', /staff/],
      [moderator, withReason(`disqualifyRun(id: "${open}")`), 'BAD_USER_INPUT', /PLAYING/],
      [moderator, withReason('dismissReport(id: "1e99")'), 'NOT_FOUND', /report/],
      [moderator, withReason('removePoem(id: "x")'), 'NOT_FOUND', /poem/],
      [moderator, withReason('retryRuns(id: "")'), 'NOT_FOUND', /run/],
      [moderator, withReason(rename), 'NAME_TAKEN', /taken/],
      [moderator, '{ auditLog(before: "x") { id } }', 'BAD_USER_INPUT', /before/],
      [admin, withReason(`setRole(id: "${admin.id}")`), 'FORBIDDEN', /themselves/],
      [admin, withReason(`setRole(id: "${guest.id}", role: ADMIN)`), 'REGISTRATION_REQUIRED', ''],
    ]) {
      expect(await client.refusal(mutation)).toEqual(refused(code, cause));
    }
    expect(await server.stored()).toEqual(before);
  });
});

describe('a role', () => {
  it('takes effect at once both ways, and never reaches an API token', async () => {
    const player = await server.register();
    const { createApiToken } = await player.ask(
      'mutation { createApiToken(label: "x") { token } }',
    );
    const STAFF = '{ staff { role } }';
    await act(admin, `setRole(id: "${player.id}", role: MODERATOR)`);
    expect((await player.ask(STAFF)).staff).toHaveLength(3);
    expect(await player.signedIn(createApiToken).refusal(STAFF)).toEqual(
      refused('FORBIDDEN', /API token/),
    );
    await act(admin, `setRole(id: "${player.id}")`);
    expect(await player.refusal(STAFF)).toEqual(refused('FORBIDDEN', /moderator/));
  });

  it("of moderator does not show a coupon's code in the log", async () => {
    await act(admin, 'createCoupon(code: "hush-hush", gold: 5) { code }');
    await act(admin, 'endCoupon(code: "hushhush")');
    const logFor = async (client) => JSON.stringify(await client.ask('{ auditLog { details } }'));
    expect(await logFor(admin)).toContain('HUSHHUSH');
    expect(await logFor(moderator)).not.toContain('HUSHHUSH');
  });
});

describe('a failed run', () => {
  it('is listed, and gets its verdict once retried', async () => {
    await server.worker.close();
    const plays = [await Play.start(await server.guest()), await Play.start(await server.guest())];
    for (const play of plays) await play.submit([RETREAT]);
    await server.database.query(`UPDATE runs SET status = 'FAILED' WHERE status = 'QUEUED'`);
    const { failedRuns } = await moderator.ask('{ failedRuns { nodes { id secret } } }');
    expect(failedRuns.nodes).toEqual(plays.map(({ id }) => ({ id, secret: null })).reverse());

    expect(await act(moderator, `retryRuns(id: "${plays[0].id}")`)).toBe(1);
    expect([await act(moderator, 'retryRuns()'), await act(moderator, 'retryRuns()')]).toEqual([
      1, 0,
    ]);
    await server.startWorker();
    for (const { id } of plays) {
      await eventually(async () => (await readRun(moderator, id)).status === 'VERIFIED');
    }
  });
});

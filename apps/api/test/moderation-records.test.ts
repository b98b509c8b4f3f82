import { checkReplay } from '@chaosforge/replay';
import { insertRankedRun } from '@chaosforge/domain/testing';
import { refused } from './client.js';
import { PASSWORD, useServer } from './harness.js';
import { Play, RETREAT } from './play.js';
import { act, officer, withReason } from './staff.js';

const server = useServer();
let admin, moderator;
beforeAll(async () => {
  admin = await officer(server, 'ADMIN');
  moderator = await officer(server, 'MODERATOR');
});

const leave = (client) => client.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);
const reportsOn = async ({ id }, reader) =>
  (await reader.ask(`{ reports(playerId: "${id}") { id topic note reporter { id } } }`)).reports;
const logOf = async ({ id }) =>
  (
    await admin.ask(`{ auditLog(playerId: "${id}") {
      act playerId player { id } actorId actorName details reason } }`)
  ).auditLog;

describe('a deleted account', () => {
  it('leaves its reports open, however many were about one run', async () => {
    const cheat = await server.register();
    const run = await insertRankedRun(server.database, {
      playerId: cheat.id,
      at: server.clock.now(),
    });
    for (const note of ['First', 'Second']) {
      const witness = await server.register();
      await witness.ask(
        `mutation { reportRun(id: "${run.id}", topic: CHEATING, note: "${note}") }`,
      );
      await leave(witness);
    }

    expect(await reportsOn(cheat, moderator)).toMatchObject([
      { topic: 'CHEATING', note: 'Second', reporter: null },
      { topic: 'CHEATING', note: 'First', reporter: null },
    ]);
    await act(moderator, `disqualifyRun(id: "${run.id}")`);
    expect(await reportsOn(cheat, moderator)).toEqual([]);
  });

  it('is known in the log by its id, and by none of its names', async () => {
    const [player, bystander] = [await server.register('Mr. Rude'), await server.register('Tom')];
    const reason = 'mr. rude is no name, says Mrs Rude. Also see Al.';
    await act(moderator, `renamePlayer(id: "${player.id}", name: "Als") { id }`, reason);
    await act(moderator, `renamePlayer(id: "${bystander.id}", name: "Tim") { id }`, 'Tom asked');
    await act(admin, `setRole(id: "${player.id}", role: MODERATOR)`, 'ALS has mended, also');
    await act(player, `banPlayer(id: "${bystander.id}")`, 'Seen by Als');

    await leave(player);

    const about = { playerId: player.id, player: null };
    expect(await logOf(player)).toMatchObject([
      { ...about, details: { role: 'MODERATOR' }, reason: '[deleted] has mended, also' },
      { ...about, act: 'RENAME', reason: '[deleted] is no name, says Mrs Rude. Also see Al.' },
    ]);
    expect(await logOf(bystander)).toMatchObject([
      { act: 'BAN', actorId: player.id, actorName: '', reason: 'Seen by [deleted]' },
      { actorName: moderator.name, details: { from: 'Tom', to: 'Tim' }, reason: 'Tom asked' },
    ]);
    const stored = JSON.stringify(await server.database.query('TABLE audit_log'));
    expect(stored).not.toMatch(/Mr\. Rude|\bAls\b/i);
  });
});

it('lets staff, and nobody else, fetch a disqualified replay, which has no receipt', async () => {
  const player = await server.register();
  const play = await Play.start(player);
  await play.submit([RETREAT]);
  const { replayUrl } = await play.verdict();
  await act(moderator, `disqualifyRun(id: "${play.id}")`);

  const replay = await (await moderator.get(replayUrl)).json();

  expect(checkReplay(replay).valid).toBe(true);
  expect(replay).not.toHaveProperty('receipt');
  const { createApiToken } = await moderator.ask(
    'mutation { createApiToken(label: "x") { token } }',
  );
  for (const client of [server.visitor, player, moderator.signedIn(createApiToken)]) {
    expect((await client.get(replayUrl)).status).toBe(409);
  }
});

describe('a report about the only admin', () => {
  const file = async () =>
    (await server.guest()).ask(`mutation { reportPlayer(id: "${admin.id}", topic: NAME) }`);

  it('can be dismissed by them, who never learn its reporter, or by a moderator', async () => {
    for (const judge of [admin, moderator]) {
      await file();
      const [{ id, reporter }] = await reportsOn(admin, judge);
      expect(reporter === null).toBe(judge === admin);
      expect(await act(judge, `dismissReport(id: "${id}")`)).toBe(true);
      expect((await logOf(admin))[0]).toMatchObject({ act: 'DISMISS_REPORT', actorId: judge.id });
    }
  });

  it('is left to a second admin, for as long as there is one who can act', async () => {
    const second = await officer(server, 'ADMIN');
    await file();
    const [{ id }] = await reportsOn(admin, second);
    const dismissal = `dismissReport(id: "${id}")`;
    expect(await reportsOn(admin, admin)).toEqual([]);
    for (const client of [admin, moderator]) {
      expect(await client.refusal(withReason(dismissal))).toEqual(refused('FORBIDDEN'));
    }

    await act(admin, `banPlayer(id: "${second.id}")`);

    expect(await act(admin, dismissal)).toBe(true);
  });
});

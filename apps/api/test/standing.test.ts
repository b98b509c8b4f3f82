import { TEST_AUDIT_CONTEXT } from '@chaosforge/domain/testing';
import { Standing } from '@chaosforge/client/standing';
import { checkReplay } from '@chaosforge/replay';
import { useServer } from './harness.js';
import { Play, RETREAT } from './play.js';
import { rankedRun } from './staff.js';

const server = useServer();
const download = async ({ replayUrl }) => (await server.visitor.get(replayUrl)).json();

async function faultOf(replay) {
  const { run } = await server.visitor.ask(Standing, { id: replay.ticket.runId });
  return checkReplay(replay, undefined, { standing: run }).code;
}

it('holds a saved replay to what has become of its run', async () => {
  const player = await server.guest();
  const run = await rankedRun(server, player);
  const replay = await download(run);
  const { moderation } = server;
  const faults = [await faultOf(replay)];

  for (const change of [
    () => moderation.disqualify(run.id, TEST_AUDIT_CONTEXT),
    () => moderation.restore(run.id, TEST_AUDIT_CONTEXT),
    () => moderation.ban(player.id, TEST_AUDIT_CONTEXT),
    () => moderation.unban(player.id, TEST_AUDIT_CONTEXT),
    () => server.database.query(`UPDATE runs SET status = 'FAILED' WHERE id = $1`, [run.id]),
    () => player.ask('mutation { deleteAccount(password: "") }'),
  ]) {
    await change();
    faults.push(await faultOf(replay));
  }

  expect(faults).toEqual([
    ...[null, 'DISQUALIFIED', null, 'PLAYER_BANNED', null],
    ...['NOT_VERIFIED', 'UNKNOWN_RUN'],
  ]);
});

it('lets a run stand that entered no board, but not another run under its id', async () => {
  const play = await Play.start(await server.guest());
  await play.submit([RETREAT]);
  const replay = await download(await play.verdict());

  expect(await faultOf(replay)).toBeNull();
  for (const change of [{ playerId: 'another' }, { runId: 'practice' }]) {
    expect(await faultOf({ ...replay, ticket: { ...replay.ticket, ...change } })).toBe(
      'UNKNOWN_RUN',
    );
  }
});

import { createPolicy } from '@chaosforge/bots';
import { connect, RankedRun, RunApi } from '@chaosforge/client';
import { resultOf } from '@chaosforge/engine';
import { useServer } from './harness.js';

const server = useServer();
const ARENA = { mode: 'ARENA', chapter: 1 };
const policy = () => createPolicy('standard', 'client');
const aPlayer = async () => connect({ origin: server.url, token: (await server.guest()).token });

it('a run that one client left is finished by another, with the result that it saw', async () => {
  const request = await aPlayer();
  expect(await RankedRun.resume(request)).toBeNull();
  const begun = await RankedRun.start(request, ARENA);
  const { state } = await begun.play(policy(), { until: () => begun.keys.length > 1 });

  const resumed = await RankedRun.resume(request);
  expect(resumed.restore()).toEqual(state);
  const result = resultOf(await resumed.finish(policy()));

  expect(await resumed.verdict()).toEqual({ status: 'VERIFIED', result, rejection: null });
});

it('a refused draw leaves the log as it was, and an abandoned run gets a verdict', async () => {
  const request = await aPlayer();
  const run = await RankedRun.start(request, ARENA);

  await expect(run.advance([{ type: 'retreat' }])).rejects.toMatchObject({
    code: 'BAD_USER_INPUT',
  });
  expect(await new RunApi(request).read(run.id)).toMatchObject({ actions: [], keys: run.keys });
  expect(run.actions).toEqual([]);

  await run.abandon();
  expect(await run.verdict()).toMatchObject({ status: 'VERIFIED', result: { floorReached: 0 } });
});

it('a log that breaks the rules cannot be played on', async () => {
  const run = await RankedRun.start(await aPlayer(), ARENA);
  await run.advance([{ type: 'sell', item: 999 }, { type: 'reroll' }]);

  await expect(run.finish(policy())).rejects.toMatchObject({ code: 'UNPLAYABLE' });
});

import { healthAt } from '@/battle/battle-timeline';
import { Fights } from '@/race/fights';
import { RaceServer } from './a-race';

function raced(phases: number) {
  const server = new RaceServer();
  for (let phase = 0; phase < phases; phase++) server.closePhase();
  return server;
}

it('gives each floor’s fight as the server had it, played on or played afresh', async () => {
  const server = raced(9);
  const [log, fights] = [await server.api.read(), new Fights()];
  expect(server.state.outcomes).toHaveLength(5);
  for (const [index, { won, ticks, foeHpLeft }] of server.state.outcomes.entries()) {
    const fight = fights.of(log, index + 1);
    expect(fight.before.outcomes).toHaveLength(index);
    expect(fight.timeline.verdict === 'victory').toBe(won);
    expect(Math.floor(fight.timeline.decidedAt)).toBe(ticks);
    expect(healthAt(fight.timeline, 'monster', Infinity)).toBeCloseTo(foeHpLeft / 1_000, 2);
    expect(new Fights().of(log, index + 1)).toEqual(fight);
  }
});

it('leaves out a commit whose phase is still open', async () => {
  const server = raced(2);
  await server.api.commit('race', server.log.length, [{ type: 'fight' }]);
  expect(new Fights().of(await server.api.read(), 1).before.outcomes).toEqual([]);
});

it('gives the last fight of a racer who has left, and none if they never fought', async () => {
  expect(new Fights().of(await raced(3).api.read(), 4).before.outcomes).toHaveLength(1);
  expect(new Fights().of(await raced(0).api.read(), 1)).toBeUndefined();
});

import { battlePlanOf, isDraw } from '@chaosforge/engine';
import { secretFromText } from '@chaosforge/replay';
import { defeatOf, fightsOf, marginsOf } from '../src/index.js';
import { rowMoves } from '../src/moves/rows.js';
import { winRateOf } from '../src/samples.js';
import { after, lostRuns, winsAfter } from './runs.js';

const lost = [...lostRuns(1, 6), ...lostRuns(5, 2)].map((run) => ({
  ...run,
  ...defeatOf(run.fight.state),
}));
const rescued = lost.filter(({ rescue }) => rescue);

it('rescues at least half of the lost runs, and 80% of the rescues win the real fight', () => {
  const wins = rescued.filter(({ fight, rescue, key }) =>
    winsAfter(fight.state, rescue.actions, key),
  );

  expect(rescued.length).toBeGreaterThanOrEqual(lost.length / 2);
  expect(wins.length).toBeGreaterThanOrEqual(rescued.length * 0.8);
});

it('draws nothing, and reaches the margin that it states', () => {
  for (const { fight, rescue } of rescued) {
    expect(rescue.actions.filter(isDraw)).toEqual([]);
    expect(marginsOf(after(fight.state, rescue.actions)).margin).toBe(rescue.margin);
  }
});

it('states a win rate that other keys bear out', () => {
  const { fight, rescue } = rescued[0];
  const keys = Array.from({ length: 100 }, (_, index) => secretFromText(`other-${index}`));

  const wins = keys.filter((key) => winsAfter(fight.state, rescue.actions, key));

  expect(Math.abs(wins.length / keys.length - rescue.winRate)).toBeLessThan(0.15);
});

it('changes one row, and nothing else, where that is enough', () => {
  const oneRowWins = ({ fight: { state } }) =>
    rowMoves(state).some(({ actions }) => winRateOf(battlePlanOf(after(state, actions))) === 1);

  const simple = lost.filter((run) => run.winRate < 0.9 && oneRowWins(run));

  expect(simple).not.toEqual([]);
  for (const { rescue } of simple) expect(rescue.moves).toMatchObject([{ kind: 'row' }]);
});

it('offers nothing for a fight that is all but sure', () => {
  const [{ state }] = fightsOf(lost[0].log);

  expect(defeatOf(state)).toMatchObject({ winRate: 1, rescue: null });
});

it('goes shopping for a player who bought nothing', () => {
  const idle = {
    name: 'idle',
    draft: () => ({ squad: ['knight', 'ochler', 'mage'] }),
    turn: ({ phase }) => [phase === 'shop' ? { type: 'fight' } : { type: 'bless', choice: 0 }],
  };
  const [{ fight, key }] = lostRuns(1, 1, idle);

  const { rescue } = defeatOf(fight.state);

  expect(rescue.moves.map(({ kind }) => kind)).toContain('buy');
  expect(winsAfter(fight.state, rescue.actions, key)).toBe(true);
});

it('finds another rescue for a puzzle whose key beats the usual one', () => {
  const { fight, rescue } = rescued.find((run) => run.rescue.winRate < 1);
  const keys = Array.from({ length: 200 }, (_, index) => secretFromText(`puzzle-${index}`));
  const key = keys.find((one) => !winsAfter(fight.state, rescue.actions, one));

  const solution = defeatOf(fight.state, key).rescue;

  expect(winsAfter(fight.state, solution.actions, key)).toBe(true);
});

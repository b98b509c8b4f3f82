import { currentRuleset } from '@chaosforge/content';
import { isDraw } from '@chaosforge/engine';
import { checkReplay, drawKeys } from '@chaosforge/replay';
import { POLICY_NAMES, createPolicy, playBatch, playPractice } from '../src/index.js';
import { totalOf } from '../src/balance/tally.js';
import { Shopper } from '../src/play/shopper.js';
import { BattleSearch } from '../src/play/battle-search.js';
import { botDice } from '../src/policies/index.js';
import { EXPERT } from '../src/policies/sensible.js';

describe.each(POLICY_NAMES)('%s', (name) => {
  const shown = [];
  const turns = [];
  let replay;

  beforeAll(() => {
    const policy = createPolicy(name, '7');
    const turn = (state) => {
      shown.push(JSON.stringify({ ...state, rules: null }));
      turns.push(policy.turn(state));
      return turns.at(-1);
    };
    replay = playPractice({ chapter: 3, seed: '7', policy: { ...policy, turn } });
  });

  it('plays a run that verifies, and the same one again from the same seed', () => {
    expect(checkReplay(replay).valid).toBe(true);
    expect(playPractice({ chapter: 3, seed: '7', policy: name })).toEqual(replay);
  });

  it('is never shown the secret or a key', () => {
    const hidden = [replay.secret, ...drawKeys(replay, replay.actions)];

    expect(shown[0]).toContain(replay.ticket.commitment);
    expect(hidden.filter((text) => shown.some((state) => state.includes(text)))).toEqual([]);
  });

  it('ends each turn with its only draw, as the API demands', () => {
    expect(turns.map((actions) => actions.findIndex(isDraw))).toEqual(
      turns.map(({ length }) => length - 1),
    );
  });
});

it('lets expert fight at most 200 trial battles a floor, however hopeless the floor', () => {
  let last;
  playPractice({ chapter: 10, seed: '1', policy: 'standard', onStep: (before) => (last = before) });
  const hopeless = {
    ...last,
    members: [...last.members, ...last.members].slice(0, 10),
    foes: Array(12).fill(last.foes.at(-1)),
  };

  const { battles } = new BattleSearch(new Shopper(hopeless, EXPERT, botDice('1')))
    .tryPackings()
    .tryRows()
    .tryRows();

  expect(battles).toBeGreaterThan(150);
  expect(battles).toBeLessThanOrEqual(200);
});

it('tallies the same runs alike, however they are sliced and in whatever order', () => {
  const play = (firstSeed, seeds) =>
    playBatch(currentRuleset, { policy: 'standard', chapter: 1, firstSeed, seeds, gridSeeds: 0 });

  expect(totalOf([play(4, 3), play(1, 1), play(2, 2)])).toEqual(play(1, 6));
});

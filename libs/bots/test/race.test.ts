import { currentRuleset as rules } from '@chaosforge/content';
import { plainestMoveOf, refereeBatch, sumOf } from '@chaosforge/engine';
import { checkRaceRecord, raceRecordOf, simulate } from '@chaosforge/replay';
import { createPolicy, playRace } from '../src/index.js';

const race = (changes) => playRace({ chapter: 1, floors: 5, seed: 'race', ...changes });
const standard = () => createPolicy('standard', 'race');

it('plays a race whose record gives the same standings', () => {
  const { racers } = race({ chapter: 4, floors: 10, policies: ['random', 'standard', 'standard'] });
  const record = raceRecordOf({
    raceId: racers[0].replay.ticket.raceId,
    terms: { ruleset: rules.id, chapter: 4, floors: 10, shopSeconds: 60 },
    commonSecret: racers[0].replay.commonSecret,
    racers: racers.map(({ replay }) => ({ ...replay, fate: 'RACING', houseBot: true })),
  });
  const { valid, standings } = checkRaceRecord(record);
  expect(valid).toBe(true);
  expect(standings).toEqual(expect.arrayContaining(racers.map(({ standing }) => standing)));
  expect(sumOf(standings, ({ points }) => points)).toBe(3 * 2 * (10 + 2));
  expect(racers[0].standing).toMatchObject({ place: 3, floors: { length: 10 } });
});

it('shows no policy a battle until all have committed to it', () => {
  const asked = [];
  const watched = (policy) => ({
    ...policy,
    turn(state) {
      asked.push(state.outcomes.length);
      return policy.turn(state);
    },
  });
  race({ policies: [watched(standard()), watched(standard())] });
  expect(new Set(asked).size).toBe(5);
  expect(asked).toEqual(asked.toSorted());
});

it('ties racers who make the same moves, and fights on for one who would retreat', () => {
  const [plain, timid] = [plainestMoveOf, () => [{ type: 'retreat' }]].map((turn) => ({
    ...standard(),
    turn,
  }));
  const { racers } = race({ policies: [plain, timid] });
  expect(racers.map(({ standing }) => standing)).toMatchObject(
    Array(2).fill({ place: 1, points: 6 }),
  );
});

it('names a policy that cheats', () => {
  const cheat = { ...standard(), name: 'cheat', turn: () => [{ type: 'bless', choice: 0 }] };
  expect(() => race({ policies: ['standard', cheat] })).toThrow('cheat cannot race. Action 0');
});

it('has a legal plainest move in every state of random play, even with no Ochl', () => {
  let undercharges = 0;
  for (const { chapter } of rules.chapters) {
    const [{ replay }] = race({ chapter, floors: 10, policies: ['random'] }).racers;
    const onState = (met) => {
      if (met.phase === 'ended') return;
      const state = { ...met, reserve: 0 };
      const move = plainestMoveOf(state);
      undercharges += move.length - 1;
      expect(refereeBatch({ state, log: [] }, move, 'commit').message).toBeUndefined();
    };
    simulate(replay, replay.actions, { onState });
  }
  expect(undercharges).toBeGreaterThan(100);
});

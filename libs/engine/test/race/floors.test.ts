import {
  aMonster,
  aRun,
  currentRuleset,
  fight,
  keyOf,
  play,
  rulesetOf,
  slayer,
} from '@chaosforge/content/test-support';
import {
  DEFAULT_RACE_TERMS,
  FIRST_STAGE,
  QUICK_RACE,
  RACE_LENGTHS,
  battleClockOf,
  floorsLeftOf,
  raceTermsFault,
  resultOf,
  stageAfter,
  stagesBefore,
} from '../../src/index.js';

const ticket = { mode: 'RACE', floors: 5, common: { draws: 'race', commitment: keyOf('common') } };
const foes = [aMonster({ atk: 5000, spd: 15 })];

describe('a lost floor', () => {
  const lost = play(aRun({ ticket, foes }), fight);

  it('pays and blesses as a won one', () => {
    const won = play(aRun({ ticket, foes, items: [slayer] }), fight);
    expect(won.outcomes).toMatchObject([{ won: true, foeHpLeft: 0, boss: false }]);
    expect(lost.outcomes).toMatchObject([{ won: false, foeHpLeft: 1000, ticks: lost.battleTicks }]);
    expect(lost).toMatchObject({ phase: 'blessing', floorsWon: 0, reserve: won.reserve });
    expect(lost.reserve).toBeGreaterThan(1000);
    expect(lost.choices).toEqual(won.choices);
  });

  it('counts toward the length of the race, whose last floor has no blessing', () => {
    let state = lost;
    for (const left of [4, 3, 2, 1]) {
      expect(floorsLeftOf(state)).toBe(left);
      state = play({ ...play(state, { type: 'bless', choice: 0 }), foes: lost.foes }, fight);
    }
    expect(state).toMatchObject({ phase: 'ended', ending: 'fallen', floor: 5 });
    expect(resultOf(state)).toMatchObject({ cleared: false, floorReached: 0 });
  });

  it('still ends any other run', () => {
    expect(play(aRun({ foes }), fight)).toMatchObject({ phase: 'ended', reserve: 1000 });
  });
});

it('ends every length of race on a boss, in every chapter', () => {
  const lastFloors = currentRuleset.chapters.flatMap(({ encounters }) =>
    RACE_LENGTHS.map((floors) => encounters[floors - 1]),
  );
  expect(lastFloors.filter((places) => !places.some((place) => place.boss))).toEqual([]);
});

it('goes from shop to blessing, and stops at the last shop', () => {
  const stages = [];
  for (let stage = FIRST_STAGE; stage; stage = stageAfter(stage, 3)) {
    expect(stagesBefore(stage)).toBe(stages.length);
    stages.push(`${stage.floor} ${stage.phase}`);
  }
  expect(stages).toEqual(['1 SHOP', '1 BLESSING', '2 SHOP', '2 BLESSING', '3 SHOP']);
});

it.each([
  [[], 1, 0],
  [[60, 500], 1, 25_000],
  [[501, 60], 2, 12_525],
  [[1800], 4, 22_500],
])('shows battles of %j ticks at speed %i, in %i ms', (ticks, speed, battleMs) => {
  expect(battleClockOf(ticks.map((one) => ({ ticks: one })))).toEqual({
    speed,
    battleMs,
    blessingMs: battleMs + 15_000,
  });
});

describe('terms', () => {
  const faultOf = (terms) => raceTermsFault(currentRuleset, { ...DEFAULT_RACE_TERMS, ...terms });

  it.each([
    {},
    QUICK_RACE.terms,
    { shopSeconds: 30 },
    { chapter: 10, shopSeconds: 180, series: 7 },
  ])('may be %j', (terms) => expect(faultOf(terms)).toBeNull());

  it.each([
    [{ chapter: 11 }, 'chapter must be a whole number from 1 to 10'],
    [{ floors: 7 }, '5 or 10 floors, not 7'],
    [{ shopSeconds: 29 }, 'from 30 to 180, not 29'],
    [{ shopSeconds: 60.5 }, 'whole number'],
    [{ series: 0 }, 'series'],
  ])('may not be %j', (terms, cause) => expect(faultOf(terms)).toContain(cause));

  it('do not exist in ruleset 1', () => {
    expect(raceTermsFault(rulesetOf(1), DEFAULT_RACE_TERMS)).toBe('Ruleset 1 has no races.');
  });
});

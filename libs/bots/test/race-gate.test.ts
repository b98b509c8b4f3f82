import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { judgeGates, planAll, planOne, playBatch } from '../src/index.js';

function studyOf(rules, raceSeeds) {
  const batch = { policy: 'expert', chapter: 1, firstSeed: 1, seeds: raceSeeds, gridSeeds: 0 };
  return { batch, tally: playBatch(rules, { ...batch, raceSeeds }) };
}

function verdictOf(study) {
  const gates = judgeGates(currentRuleset, [study]);
  const { status, findings } = gates.find(({ gate }) => gate === 'Races are skill');
  return [status, ...findings.filter(({ holds }) => !holds).map(({ text }) => text)];
}

describe('Races are skill', () => {
  it('holds, and fails when nothing can be bought', () => {
    const { prices } = currentRuleset;
    const rarityBase = Object.fromEntries(Object.keys(prices.rarityBase).map((id) => [id, 99_999]));
    const blessings = currentRuleset.blessings.map((one) => ({ ...one, grants: [] }));
    const barren = { ...currentRuleset, prices: { ...prices, rarityBase }, blessings };

    expect(verdictOf(studyOf(currentRuleset, 5))).toEqual(['holds']);
    expect(verdictOf(studyOf(barren, 5))).toEqual(['fails', expect.stringMatching(/expert wins/)]);
  });

  it.each([
    ['holds', 80, 65],
    ['fails', 79, 50],
    ['fails', 80, 66],
    ['fails', 80, 34],
  ])('%s if of 100 races expert wins %i, and the first seat %i', (status, expertWins, first) => {
    const { batch, tally } = studyOf(currentRuleset, 0);
    const races = { played: 100, expertWins, firstSeatWins: first, secondSeatWins: 100 - first };
    expect(verdictOf({ batch, tally: { ...tally, races } })[0]).toBe(status);
  });

  it('is planned for every chapter, and only where gates are asked for', () => {
    const request = { chapter: 1, policy: 'expert', firstSeed: 1 };
    const racesIn = (batches) => batches.map(({ raceSeeds }) => raceSeeds).filter(Boolean);
    expect(racesIn(planAll(currentRuleset, request))).toEqual(Array(10).fill(200));
    expect(racesIn(planOne(request, true))).toEqual([200]);
    expect(racesIn(planOne({ ...request, policy: 'standard', seeds: 9 }, true))).toEqual([9]);
    expect(racesIn(planOne(request, false))).toEqual([]);
  });

  it('is unmeasured in a ruleset without races', () => {
    expect(verdictOf(studyOf(rulesetOf(1), 1))).toEqual(['unmeasured']);
  });
});

import { currentRuleset } from '@chaosforge/content';
import { judgeGates, playBatch } from '../src/index.js';

// One chapter stands for all of them, which keeps these quick.
const sound = { ...currentRuleset, chapters: currentRuleset.chapters.slice(0, 1) };

function withChapter(change) {
  return { ...sound, chapters: sound.chapters.map((one) => ({ ...one, ...change(one) })) };
}

function withMonsters(change) {
  return withChapter(({ species, encounters }) => ({
    species: species.map(change),
    encounters: encounters.map((floor) => floor.map((place) => (place.id ? change(place) : place))),
  }));
}

const harmless = withMonsters((monster) => ({ ...monster, heft: { hp: 1, atk: 1 } }));

function studiesOf(rules, seedsByPolicy, gridSeeds = 0) {
  return Object.entries(seedsByPolicy).map(([policy, seeds]) => {
    const batch = {
      policy,
      chapter: 1,
      firstSeed: 1,
      seeds,
      gridSeeds: policy === 'standard' ? gridSeeds : 0,
    };
    return { batch, tally: playBatch(rules, batch) };
  });
}

function verdictOf(gate, rules, studies) {
  const { status, findings } = judgeGates(rules, studies).find((result) => result.gate === gate);
  return { status, failing: findings.filter(({ holds }) => !holds).map(({ text }) => text) };
}

const judged = (gate, rules, ...sizes) => verdictOf(gate, rules, studiesOf(rules, ...sizes));

const failsWith = (...patterns) => ({
  status: 'fails',
  failing: expect.arrayContaining(patterns.map((pattern) => expect.stringMatching(pattern))),
});

it('fails Chapter I when its bosses cannot be beaten', () => {
  const rules = withMonsters((monster) =>
    monster.boss ? { ...monster, heft: { hp: 9000, atk: 9000 } } : monster,
  );

  expect(judged('Chapter I', rules, { standard: 10 })).toEqual(
    failsWith(/floor 5 in 0\.0%/, /clears in 0\.0%/),
  );
});

it('fails Curve when a chapter is a walk', () => {
  expect(judged('Curve', harmless, { standard: 5 })).toEqual(failsWith(/clears 100\.0%/));
});

it('fails Curve when a chapter is much easier than the one before, though both are in range', () => {
  const study = (chapter, clears) => {
    const batch = { policy: 'standard', chapter, firstSeed: 1, seeds: 0, gridSeeds: 0 };
    return { batch, tally: { ...playBatch(currentRuleset, batch), runs: 100, clears } };
  };
  const curve = (second) =>
    judgeGates(currentRuleset, [study(1, 40), study(2, second)]).find(
      ({ gate }) => gate === 'Curve',
    ).status;

  expect([curve(45), curve(46), curve(25), curve(24)]).toEqual([
    'holds',
    'fails',
    'holds',
    'fails',
  ]);
});

it('fails Skill when anyone can win', () => {
  expect(judged('Skill', sound, { random: 20 }).status).toBe('holds');
  expect(judged('Skill', harmless, { random: 20, standard: 3, expert: 1 })).toEqual(
    failsWith(/random clears/, /expert leads standard by 0\.0/),
  );
});

it('fails The grid matters when no effect looks at the grid', () => {
  const anywhere = (effect) =>
    effect.kind !== 'infuse' &&
    effect.reach !== 'neighbours' &&
    !effect.per &&
    effect.outcome?.kind !== 'charge';
  const flat = (spec) => ({ ...spec, effects: spec.effects.filter(anywhere) });
  const rules = {
    ...withMonsters((monster) => ({ ...monster, effects: [] })),
    items: sound.items.map(flat),
    positions: Object.fromEntries(
      Object.entries(sound.positions).map(([id, spec]) => [
        id,
        { ...spec, starter: flat(spec.starter) },
      ]),
    ),
    synergies: [],
    blessings: sound.blessings.map((spec) => ({
      ...spec,
      grants: spec.grants.filter(({ effect }) => !effect?.per),
    })),
  };

  expect(judged('The grid matters', rules, { standard: 25, expert: 1 }, 25)).toEqual(
    failsWith(/first-fit/, /random/),
  );
});

it('fails Economy when the pay never reaches the shop', () => {
  const taxed = (spec) => ({ ...spec, grants: [{ kind: 'toll', percent: 70 }] });
  const rules = { ...sound, blessings: sound.blessings.map(taxed) };

  expect(judged('Economy', sound, { standard: 25 }).status).toBe('holds');
  expect(judged('Economy', rules, { standard: 10 })).toEqual(failsWith(/outside its band/));
});

it('fails No dominant choice when one item is all that anyone needs', () => {
  const trinket = { ...sound.items.find(({ id }) => id === 'whetstone'), id: 'trinket', hp: 5000 };
  const rules = { ...sound, items: [...sound.items, ...Array(30).fill(trinket)] };

  expect(judged('No dominant choice', rules, { expert: 3, unmerging: 3 })).toEqual(
    failsWith(
      /is in 100\.0% of expert's clears/,
      /in none of them: .*magnum/,
      /100\.0% with merging, and 100\.0% without/,
    ),
  );
});

it('fails No cliff when an ordinary floor is a wall, but lets bosses be hard', () => {
  const wall = Array(9).fill('elite');
  const rules = withChapter(({ encounters }) => ({ encounters: encounters.with(2, wall) }));
  const bosses = withMonsters((monster) => ({
    ...monster,
    heft: monster.boss ? { hp: 9000, atk: 9000 } : { hp: 1, atk: 1 },
  }));

  expect(judged('No cliff', rules, { standard: 10 })).toEqual(
    failsWith(/floor 3: 100\.0% of runs end/),
  );
  expect(judged('No cliff', bosses, { standard: 5 }).status).toBe('holds');
});

describe('Same luck', () => {
  const seeds = { expert: 4, standard: 20 };

  it('fails when all the picks of a shop share their dice', () => {
    expect(judged('Same luck', sound, seeds).status).toBe('holds');
    expect(judged('Same luck', { ...sound, separateDice: false }, seeds)).toEqual({
      status: 'fails',
      failing: [expect.stringMatching(/see the same item/)],
    });
  });

  it('fails when shops stock an item more often than its odds say', () => {
    const studies = studiesOf(sound, { ...seeds, expert: 1 });
    studies[1].tally.offers.seen.whetstone += 50;

    expect(verdictOf('Same luck', sound, studies)).toEqual(failsWith(/its odds, whetstone/));
  });
});

describe('the gates of the score', () => {
  const seeds = { thrifty: 5, standard: 30 };
  let studies;
  beforeAll(() => (studies = studiesOf(sound, seeds)));

  it('fails No sell-off when the end of a trial sells nothing', () => {
    expect(verdictOf('No sell-off', sound, studies).status).toBe('holds');
    expect(judged('No sell-off', { ...sound, finalSale: false }, { thrifty: 3 })).toEqual(
      failsWith(/selling down leaves/),
    );
  });

  it('asks that thrifty outrank standard on three seeds in four', () => {
    const outranking = (outranks) => {
      const [{ batch, tally }, standard] = studies;
      const thrifty = { batch, tally: { ...tally, runs: 100, againstStandard: { outranks } } };
      return verdictOf('Score is skill', sound, [thrifty, standard]).status;
    };

    expect([outranking(75), outranking(74)]).toEqual(['holds', 'fails']);
  });

  it('fails Score is skill when the Ochl that is left scores nothing', () => {
    const score = { ...sound.rewards.score, ochl: 0 };
    const rules = { ...sound, rewards: { ...sound.rewards, score } };

    expect(verdictOf('Score is skill', sound, studies).status).toBe('holds');
    expect(judged('Score is skill', rules, seeds)).toEqual(failsWith(/best of 5/));
  });
});

it('never says that a gate holds without the runs to show it', () => {
  expect(new Set(judgeGates(sound, []).map(({ status }) => status))).toEqual(
    new Set(['unmeasured']),
  );
});

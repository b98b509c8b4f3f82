import {
  aBattle,
  aMonster,
  anItem,
  aWeapon,
  damagesOf,
  does,
  every,
  jam,
  on,
  onHit,
  rulesWith,
  seconds,
  self,
  ticksOf,
  whenWounded,
} from '@chaosforge/content/test-support';

const statusTicks = { burn: 60, slow: 60, sunder: 60, stagger: 30, rally: 60 };
const rules = rulesWith({ battle: { statusTicks, burningHealPercent: 50 } });
const biter = aMonster({ atk: 100, spd: 15 });

/** Six seconds in which a trinket of ATK 100 has these effects. */
const withEffects = (effects, { items = [], foes = [biter] } = {}) =>
  aBattle({ rules, items: [anItem({ atk: 100, effects }), ...items], foes, seconds: 6 });
const opening = (...outcomes) => outcomes.map((outcome) => on('start', outcome));
const bites = (battle) => battle.hits({ source: 1, cause: 'attack' });

describe('a burn', () => {
  it.each([79, 80, 81])('lit on tick %i hurts three times in its three seconds', (tick) => {
    const items = [anItem({ atk: 100, effects: [every(tick, does('burn', 'foe', 15))] })];
    const burns = aBattle({ rules, items, seconds: 8 }).hits({ cause: 'burn' });
    expect(damagesOf(burns.filter((burn) => burn.tick < 2 * tick - 2))).toEqual([15, 15, 15]);
  });

  it('does not stack: the stronger holds', () => {
    const battle = withEffects(opening(does('burn', 'foe', 30), does('burn', 'foe', 10)));
    expect(damagesOf(battle.hits({ cause: 'burn', tick: 20 }))).toEqual([30]);
  });

  it('halves healing', () => {
    const foes = [aMonster({ hp: 3000, effects: [every(seconds(2), does('heal', 'self', 2))] })];
    const battle = withEffects(opening(does('burn', 'foe', 200)), { foes });
    expect(battle.all({ type: 'heal' }).map(({ amount }) => amount)).toEqual([30, 60, 60]);
  });
});

it('stacks poison without end', () => {
  const battle = withEffects([], {
    items: [aWeapon({ effects: [onHit(1, does('poison', 'foe', 10))] })],
  });
  expect(damagesOf(battle.hits({ cause: 'poison' }))).toEqual([10, 20, 30, 40, 50, 60]);
});

it('slows every timer of its target, for a while', () => {
  expect(ticksOf(bites(withEffects(opening(does('slow', 'foe', 50)))))).toEqual([40, 70, 90, 110]);
});

it('never slows a target to a halt', () => {
  const foes = [aMonster({ spd: 150 })];
  expect(bites(withEffects(opening(does('slow', 'foe', 500)), { foes }))[0].tick).toBeLessThan(60);
});

it('hurries a rallied member', () => {
  const battle = withEffects(opening(does('rally', 'self', 100)), { items: [aWeapon()] });
  expect(ticksOf(battle.hits({ source: 0 })).slice(0, 3)).toEqual([10, 20, 30]);
});

it('sunders DEF, for a while', () => {
  const setup = { items: [aWeapon()], foes: [aMonster({ def: 100 })] };
  const battle = withEffects(opening(does('sunder', 'foe', 75)), setup);
  expect(damagesOf(battle.hits({ source: 0 }))).toEqual([80, 80, 50, 50, 50, 50]);
});

it('sets attacks back by a stagger, but cannot hold a foe for ever', () => {
  expect(bites(withEffects([every(15, does('stagger', 'foe', 50))]))[0].tick).toBe(30);
  expect(bites(withEffects([every(1, does('stagger', 'foe', 100))]))).not.toEqual([]);
});

it('spends a barrier before HP', () => {
  expect(bites(withEffects(opening(does('barrier', 'self', 15)))).slice(0, 2)).toMatchObject([
    { absorbed: 100, damage: 0, barrier: 50 },
    { absorbed: 50, damage: 50, barrier: 0, hp: 950 },
  ]);
});

it('heals no further than full HP', () => {
  const battle = withEffects([every(30, does('heal', 'self', 90))]);
  expect(battle.all({ type: 'heal' })[0]).toMatchObject({ amount: 100, hp: 1000 });
});

describe('invulnerability', () => {
  it('takes every hit while it lasts', () => {
    const battle = withEffects(opening(does('invulnerable', 'self', 50)));
    expect(damagesOf(bites(battle))).toEqual([0, 0, 100, 100, 100, 100]);
  });

  it('is not cut short by a briefer one', () => {
    const both = opening(does('invulnerable', 'self', 50), does('invulnerable', 'self', 5));
    expect(damagesOf(bites(withEffects(both)))).toEqual([0, 0, 100, 100, 100, 100]);
  });
});

it('revives once a battle', () => {
  const foes = [aMonster({ atk: 5000, spd: 15 })];
  const battle = withEffects([on('fall', does('revive', 'self', 60))], { foes });
  expect(battle.all({ type: 'revive' })).toMatchObject([{ tick: 20, hp: 600 }]);
  expect(battle).toMatchObject({ verdict: 'fallen', ticks: 40 });
});

it('saves a wounded effect for the first time only', () => {
  const battle = withEffects([whenWounded(90, does('heal', 'self', 50))]);
  expect(ticksOf(battle.all({ type: 'heal' }))).toEqual([20]);
});

describe('a jam', () => {
  const foes = [aMonster({ effects: opening(jam({ by: 'tag', tag: 'weapon' }, 41)) })];
  const firstShot = (effects) =>
    withEffects(effects, { items: [aWeapon()], foes }).hits({ source: 0 })[0].tick;

  it('stops an item’s timer, for less time with tenacity', () => {
    expect(firstShot([])).toBe(60);
    expect(firstShot([self('tenacity', 50)])).toBe(39);
  });

  it('ends with a cleanse, as poison does', () => {
    expect(firstShot([every(10, does('cleanse', 'self', 0))])).toBe(30);
    const snake = aMonster({ effects: opening(does('poison', 'foes', 100)) });
    const battle = withEffects([every(50, does('cleanse', 'self', 0))], { foes: [snake] });
    expect(ticksOf(battle.hits({ cause: 'poison' }))).toEqual([20, 40]);
  });
});

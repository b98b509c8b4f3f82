import {
  aBattle,
  aMonster,
  anItem,
  aRun,
  attempt,
  aWeapon,
  damagesOf,
  does,
  fight,
  lab,
  lucky,
  onHit,
  rulesWith,
  seconds,
  self,
  targetsOf,
  ticksOf,
  times,
} from '@chaosforge/content/test-support';
import { findItem } from '../src/index.js';

// With mana to spare, the mage casts on tick 1 and again as soon as the cooldown allows.
const rules = rulesWith({ positions: { mage: { ...lab.positions.mage, manaAtStart: 1000 } } });
const mageWith = (...items) => ({ position: 'mage', items });
const echoing = (items, setup = {}) =>
  aBattle({ rules, squad: [mageWith(...items)], seconds: 20, ...setup });
const repeatsIn = (battle) => battle.hits({ cause: 'echo' });

it('repeats each shot 0.5 s later for 50%, for 12 s', () => {
  const repeats = repeatsIn(echoing([aWeapon()]));
  expect(ticksOf(repeats)).toEqual(times(12, (shot) => seconds(shot + 1.5)));
  expect(damagesOf(repeats)).toEqual(times(12, () => 50));
});

it('lasts exactly 240 ticks', () => {
  expect(repeatsIn(echoing([aWeapon({ spd: 300 })]))).toHaveLength(240);
});

it('repeats the final damage, after DEF, elements and a critical hit', () => {
  const weapon = aWeapon({ element: 'fire', effects: [self('crit', 50)] });
  const foes = [aMonster({ element: 'wind', def: 60 })];
  const battle = echoing([weapon], { foes, dice: lucky });
  const [shot] = battle.hits({ cause: 'attack' });
  expect(shot).toMatchObject({ critical: true, affinity: 'weak' });
  expect(repeatsIn(battle)[0].damage).toBe(Math.floor(shot.damage / 2));
});

it('repeats every weapon of its caster, and nobody else’s', () => {
  const squad = [mageWith(aWeapon(), aWeapon()), { items: [aWeapon()] }];
  const repeats = repeatsIn(aBattle({ rules, squad, seconds: 2 }));
  expect(repeats.map(({ item }) => item)).toEqual([1, 2]);
});

it('adds no rider and no effect on a hit, and is not repeated again', () => {
  const effects = [onHit(1, does('poison', 'foe', 1)), self('splash', 50)];
  const foes = [aMonster({ element: 'fire' }), aMonster()];
  const battle = echoing([aWeapon({ element: 'water', effects })], { foes });
  expect(battle.all({ tick: 30 })).toMatchObject([{ cause: 'echo', rider: null }]);
  expect(repeatsIn(battle)).toHaveLength(12);
});

it('cannot be hit', () => {
  const battle = echoing([], { foes: [aMonster({ spd: 60, effects: [self('splash', 50)] })] });
  expect(battle.all({ type: 'echo' })).toHaveLength(1);
  expect(targetsOf(battle.hits())).toEqual([0]);
});

it('has a cooldown of 25 s', () => {
  expect(ticksOf(echoing([], { seconds: 60 }).all({ type: 'echo' }))).toEqual([1, 501, 1001]);
});

it('is fresh in each battle, wears nothing and costs no Ochl', () => {
  const squad = [mageWith(aWeapon())];
  const run = aRun({ rules, squad, reserve: 0, foes: [aMonster({ hp: 600 })] });
  const first = attempt(run, fight);
  const second = attempt({ ...first.state, phase: 'shop' }, fight);
  for (const { events } of [first, second]) {
    expect(ticksOf(events.filter(({ type }) => type === 'echo'))).toEqual([1]);
  }
  expect([findItem(second.state, 1).wear, second.state.reserve]).toEqual([2, 0]);
});

it('is lengthened and strengthened by boosts, and replaced rather than doubled', () => {
  const bell = anItem({ effects: [self('echoTicks', seconds(30)), self('echoShare', 25)] });
  const battle = echoing([aWeapon(), bell], { seconds: 40 });
  expect(battle.all({ type: 'echo' }).map(({ untilTick }) => untilTick)).toEqual([841, 1341]);
  expect(damagesOf(repeatsIn(battle))).toEqual(times(39, () => 75));
});

it('turns to another foe when its target has fallen', () => {
  const battle = echoing([aWeapon()], { foes: [aMonster({ hp: 30 }), aMonster()] });
  expect(repeatsIn(battle)[0]).toMatchObject({ tick: 30, target: 2, damage: 50 });
});

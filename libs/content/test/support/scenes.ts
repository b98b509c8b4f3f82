import { attackTicksOf, baseDamage, foeStatsOf } from '@chaosforge/engine';
import type { MonsterSpec } from '@chaosforge/engine';
import { does, self } from '../../src/kit/effects.js';
import { battleOf, damagesOf, targetsOf, ticksOf } from './battles.js';
import { holderOf } from './claims.js';
import type { Bearer, Claim } from './claims.js';
import { aMonster, aWeapon, lucky, positionsWith, rulesWith } from './fixtures.js';
import { aRun, pieceOf } from './runs.js';

// A scene is 40 s of a real battle around one actor: the holder of an item, a chimera or a monster.
// It has an ally, and a foe in each row who will not fall.

const UNAIDED_SKILL_TICK = 300;
const skill = { id: 'wait', mana: 150, cooldownTicks: 1, outcome: does('mana', 'self', 0) };
const rules = rulesWith({ positions: positionsWith({ skill, manaAtStart: 0, manaPerSecond: 10 }) });

type Subject = Bearer | MonsterSpec;

const otherRow = (row) => (row === 'front' ? 'back' : 'front');
const pressure = (hp, aim) => ({
  atk: Math.ceil(hp / 12),
  spd: 15,
  aim,
  effects: [self('pierce', 100)],
});

function itemScene(bearer: Bearer, { pressed, prey, def = 0, neighbour, dice }) {
  const { chimera } = bearer.spec;
  const row = chimera?.row ?? 'front';
  const holder = { ...holderOf(bearer, neighbour), row: chimera ? otherRow(row) : row };
  const bare = aRun({ rules, squad: [holder, { row: otherRow(row) }] });
  const run = bearer.prepare?.(bare) ?? bare;
  const actor = chimera ? 2 : 0;
  const { hpMax } = battleOf(run, { seconds: 1 }).units[actor];
  const { atk } = pieceOf(run, 1);
  const foes = [
    ...(prey ? [aMonster({ hp: 2 * atk })] : []),
    aMonster({ def, ...(pressed ? pressure(hpMax, row) : { aim: otherRow(row) }) }),
    aMonster({ def, row: 'back', aim: otherRow(row) }),
  ].map((spec) => ({ spec, tier: 'plain' }));
  return { battle: battleOf({ ...run, floor: 1, foes }, { dice, seconds: 40 }), actor, atk };
}

function monsterScene(spec: MonsterSpec, { pressed, def = 0, items = [], dice }) {
  const { row } = spec.archetype;
  const { hp, atk } = foeStatsOf(rules, { spec, tier: 'plain' }, 10);
  const armed = [...items, ...(pressed ? [aWeapon(pressure(hp, row))] : [])];
  const run = aRun({
    rules: rulesWith({ positions: positionsWith({ hp: 100_000, def }, rules) }, rules),
    floor: 10,
    squad: [{ row: 'front', items: armed }, { row: 'back' }],
    foes: [spec, aMonster({ row: otherRow(row) })],
  });
  return { battle: battleOf(run, { dice, seconds: 40 }), actor: 2, atk };
}

/**
 * `pressed`: the actor loses a twelfth of its HP each second. `prey`: the first foe soon falls.
 * `def`: the foes' DEF. `neighbour`: an item beside the actor's. `items`: what a monster's foe holds.
 */
function scene(subject: Subject, options = {}) {
  const stage = 'archetype' in subject ? monsterScene : itemScene;
  const { battle, actor, atk } = stage(subject, options);
  const isMonster = (unit) => unit.kind === 'monster';
  const side = (own) =>
    battle.units.filter((unit) => (isMonster(unit) === isMonster(battle.units[actor])) === own);
  const [allies, foes] = [true, false].map((own) => side(own).map(({ unit }) => unit));
  const deeds = (wanted) => battle.all({ source: actor, ...wanted });
  return { battle, actor, atk, allies, foes, deeds };
}

const SIGNS = {
  strikes: { type: 'hit', cause: 'effect' },
  splashes: { type: 'hit', cause: 'splash' },
  pricks: { type: 'hit', cause: 'thorns' },
  heals: { type: 'heal' },
  shields: { type: 'barrier' },
  revives: { type: 'revive' },
  cleanses: { type: 'cleanse' },
  burns: { type: 'status', status: 'burn' },
  poisons: { type: 'status', status: 'poison' },
  slows: { type: 'status', status: 'slow' },
  sunders: { type: 'status', status: 'sunder' },
  staggers: { type: 'status', status: 'stagger' },
  rallies: { type: 'status', status: 'rally' },
  'makes invulnerable': { type: 'status', status: 'invulnerable' },
};

type Whom = 'itself' | 'every ally' | 'a foe' | 'the back foe' | 'every foe';
type When = 'in battle' | 'at the start' | 'when pressed' | 'after a kill';

export const acts = (
  deed: keyof typeof SIGNS,
  whom: Whom,
  when: When = 'in battle',
): Claim<Subject> => ({
  says: `${deed} ${whom} ${when}`,
  check(subject) {
    const options = { pressed: when === 'when pressed', prey: when === 'after a kill' };
    const { actor, allies, foes, deeds } = scene(subject, options);
    const expected = {
      itself: [actor],
      'every ally': allies,
      'a foe': [expect.any(Number)],
      'the back foe': foes.slice(-1),
      'every foe': foes,
    };
    const seen = deeds({ ...SIGNS[deed], ...(when === 'at the start' && { tick: 0 }) });
    const targets = targetsOf(seen);
    expect(targets).toEqual(expected[whom]);
    if (whom === 'a foe') expect(foes).toContain(targets[0]);
  },
});

const claim = (says, check): Claim<Subject> => ({ says, check });

export const crits = claim('strikes critically', (subject) => {
  expect(scene(subject, { dice: lucky }).deeds({ critical: true })).not.toEqual([]);
});

export const pierces = claim('pierces DEF', (subject) => {
  const { deeds, atk } = scene(subject, { def: 40 });
  const [{ damage, multiplierThousandths }] = deeds({ cause: 'attack' });
  expect(damage).toBeGreaterThan(Math.floor((baseDamage(atk, 40) * multiplierThousandths) / 1000));
});

export const rages = (when: When = 'in battle') =>
  claim(`gains ATK ${when}`, (subject) => {
    const { deeds } = scene(subject, { prey: when === 'after a kill' });
    const damages = damagesOf(deeds({ cause: 'attack' }));
    expect(damages.at(-1)).toBeGreaterThan(damages[0]);
  });

const skillTickOf = (subject, unit) => scene(subject).battle.all({ type: 'skill', unit })[0]?.tick;

export const givesMana = claim('brings its holder’s skill sooner', (subject) => {
  expect(skillTickOf(subject, 0)).toBeLessThan(UNAIDED_SKILL_TICK);
});

export const drainsMana = claim('puts a member’s skill off', (subject) => {
  expect(skillTickOf(subject, 0) ?? Infinity).toBeGreaterThan(UNAIDED_SKILL_TICK);
});

export const charges = (when: 'at the start' | 'again and again') =>
  claim(`charges a neighbour ${when}`, (subject) => {
    const neighbour = aWeapon({ spd: 5 });
    const { boosts } = pieceOf(aRun({ squad: [holderOf(subject, neighbour)] }), 2);
    const { deeds } = scene(subject, { neighbour });
    const ticks = ticksOf(deeds({ item: 2, cause: 'attack' }));
    const waits = ticks.map((tick, shot) => tick - (ticks[shot - 1] ?? 0));
    const wait = when === 'at the start' ? waits[0] : Math.min(...waits.slice(2));
    expect(wait).toBeLessThan(attackTicksOf(rules, neighbour.attack, boosts) - 2);
  });

export const summons = (species) =>
  claim(`summons ${species}`, (subject) => {
    expect(scene(subject).battle.all({ type: 'summon' })[0]).toMatchObject({
      unit: { id: species },
    });
  });

export const blunts = (style) =>
  claim(`blunts ${style} attacks, and only those`, (subject) => {
    const styles = ['thrown', 'shot', 'cast'];
    const { row: aim } = subject.archetype;
    const items = styles.map((one) => aWeapon({ atk: 30, style: one, aim }));
    const hits = scene(subject, { items }).battle.hits({ source: 0, tick: 20 });
    const best = Math.max(...damagesOf(hits));
    expect(hits.filter(({ damage }) => damage < best).map((hit) => hit.style)).toEqual([style]);
  });

/** `wrong` and `right` are two ways to pack a satchel. */
export const jams = (what: string, wrong, right) =>
  claim(`jams ${what}`, (subject) => {
    const jammed = (items) => scene(subject, { items }).deeds({ type: 'jam' })[0]?.items ?? [];
    expect(jammed(wrong)).toHaveLength(wrong.length);
    expect(jammed(right)).toEqual([]);
  });

export const punishes = (what: string, wrong, right) =>
  claim(`punishes ${what}`, (subject) => {
    const blows = (items) =>
      scene(subject, { items }).deeds({ ...SIGNS.strikes, target: 0 }).length;
    expect(blows(wrong)).toBeGreaterThan(blows(right));
    expect(blows(right)).toBe(blows([]));
  });

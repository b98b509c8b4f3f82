import type { UnitView } from '../events.js';
import { noItemBoosts, noUnitBoosts, type ItemBoosts, type UnitBoosts } from '../loadout/boosts.js';
import { gradedStat, type Kit, type Surroundings } from '../loadout/kit.js';
import type { Piece } from '../loadout/pieces.js';
import { entryAt, percentOf } from '../numbers/exact.js';
import { isItemStat, type Effect, type Trigger } from '../rules/effects.js';
import type { PositionSpec } from '../rules/fighters.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TICKS_PER_SECOND, amountAt, type Tier } from '../rules/vocabulary.js';
import type { Attack, ChimeraSpec } from '../rules/wares.js';
import type { Foe } from '../state.js';
import { affinitiesOf, harden, type Affinities } from './elements.js';
import { MANA_SCALE, type Field, type ArmedTrigger, type Source, type Unit } from './field.js';
import { foeStatsOf } from './monsters.js';

/** Timers count in hundredths of haste times hundredths of pace. */
const TIMER_SCALE = 10_000;

function hastePercentOf({ haste }: Readonly<ItemBoosts>): number {
  return Math.max(1, 100 + haste);
}

/** The ticks between two attacks, rounded up. Nothing attacks twice in a tick. */
export function attackTicksOf(rules: Ruleset, { spd }: Attack, boosts: ItemBoosts): number {
  return Math.ceil((rules.battle.attackCharge * 100) / (spd * hastePercentOf(boosts)));
}

function addUnit(
  field: Field,
  view: Omit<UnitView, 'unit'>,
  affinities: Affinities,
  boosts: UnitBoosts,
  position: PositionSpec | null,
): Unit {
  const manaPerSecond = (position?.manaPerSecond ?? 0) * MANA_SCALE;
  const guards = position?.intercepts && view.row === 'front';
  const unit: Unit = {
    unit: field.units.length,
    kind: view.kind,
    id: view.id,
    tier: view.tier,
    element: view.element,
    row: view.row,
    hpMax: view.hpMax,
    def: view.def,
    summoner: view.summoner,
    affinities,
    boosts,
    sources: [],
    timers: [],
    triggers: [],
    skill: position?.skill ?? null,
    manaPerTick: percentOf(manaPerSecond / TICKS_PER_SECOND, 100 + boosts.manaRate),
    interceptPercent: guards
      ? Math.min(boosts.intercept, field.rules.battle.reductionPercentMax)
      : 0,
    hardensTo: null,
    turn: field.units.length,
    hp: view.hpMax,
    barrier: 0,
    mana: (position?.manaAtStart ?? 0) * MANA_SCALE,
    skillReadyAt: 0,
    invulnerableUntil: 0,
    echoUntil: 0,
    steadyUntil: 0,
    burn: null,
    poison: [],
    slow: { amount: 0, until: 0 },
    sunder: { amount: 0, until: 0 },
    rally: { amount: 0, until: 0 },
  };
  field.units.push(unit);
  return unit;
}

type SourceStats = Pick<Source, 'piece' | 'element' | 'attack' | 'boosts' | 'atk'>;

function addSource(field: Field, unit: Unit, sourceStats: SourceStats): Source {
  const { piece, element, attack, boosts, atk } = sourceStats;
  const source: Source = {
    unit,
    piece,
    element,
    attack,
    boosts,
    baseAtk: atk,
    atk,
    furyPercent: 0,
    jammedUntil: 0,
  };
  unit.sources.push(source);
  if (attack) {
    const full = field.rules.battle.attackCharge * TIMER_SCALE;
    const rate = attack.spd * hastePercentOf(boosts);
    unit.timers.push({ source, trigger: null, rate, full, charge: 0 });
  }
  return source;
}

function arm(source: Source, { when, outcome }: Trigger, amount: number): void {
  const potent = percentOf(amount, 100 + source.boosts.potency);
  const trigger: ArmedTrigger = { source, when, outcome, amount: potent, count: 0 };
  if (when.on === 'timer') {
    const rate = hastePercentOf(source.boosts);
    source.unit.timers.push({ source, trigger, rate, full: when.ticks * TIMER_SCALE, charge: 0 });
  } else {
    source.unit.triggers.push(trigger);
  }
}

export function spawnMember(field: Field, kit: Kit): Unit {
  const { member, hpMax, def } = kit;
  const { spec, row } = member;
  const affinities = affinitiesOf(field.rules, null);
  harden(affinities, kit.wards);
  const unit = addUnit(
    field,
    { kind: 'member', id: spec.id, tier: null, element: null, row, hpMax, def, summoner: null },
    affinities,
    kit.boosts,
    spec,
  );
  addSource(field, unit, {
    piece: null,
    element: null,
    attack: null,
    boosts: noItemBoosts(),
    atk: 0,
  });
  for (const piece of kit.pieces) {
    const { element, boosts, atk, item } = piece;
    addSource(field, unit, { piece, element, attack: item.spec.attack, boosts, atk });
  }
  for (const { trigger, amount, piece } of kit.triggers) {
    arm(entryAt(unit.sources, piece ? kit.pieces.indexOf(piece) + 1 : 0), trigger, amount);
  }
  return unit;
}

/** Monsters and chimeras have no satchel: all their effects are on themselves. */
function spawnCreature(
  field: Field,
  view: Omit<UnitView, 'unit'>,
  affinities: Affinities,
  sourceStats: SourceStats,
  effects: readonly Effect[],
  tier: Tier,
): Unit {
  const own = { ...sourceStats.boosts };
  const boosts = noUnitBoosts();
  for (const effect of effects) {
    if (effect.kind !== 'boost') continue;
    if (isItemStat(effect.stat)) own[effect.stat] += amountAt(effect.amount, tier);
    else boosts[effect.stat] += amountAt(effect.amount, tier);
  }
  const unit = addUnit(field, view, affinities, boosts, null);
  const body = addSource(field, unit, { ...sourceStats, boosts: own });
  for (const effect of effects) {
    if (effect.kind === 'trigger') arm(body, effect, amountAt(effect.outcome.amount, tier));
  }
  return unit;
}

export interface Summoning {
  readonly sage: number;
  readonly piece: Piece;
  readonly chimera: ChimeraSpec;
  readonly hpMax: number;
  readonly def: number;
}

/** The chimeras that a squad brings: one for each orb that a sage holds, up to the cap. */
export function summoningsOf(kits: readonly Kit[], surroundings: Surroundings): Summoning[] {
  const summonings: Summoning[] = [];
  for (const [sage, { member, pieces, boosts }] of kits.entries()) {
    if (!member.spec.summons) continue;
    for (const piece of pieces) {
      const { chimera } = piece.item.spec;
      if (!chimera) continue;
      const hpMax = gradedStat(surroundings, piece, chimera.hp, boosts.chimeraPower);
      const def = gradedStat(surroundings, piece, chimera.def, 0);
      summonings.push({ sage, piece, chimera, hpMax, def });
    }
  }
  return summonings.slice(0, surroundings.rules.battle.chimerasMax);
}

export function spawnChimera(field: Field, { sage, piece, chimera, hpMax, def }: Summoning): Unit {
  const { element, boosts, atk, item } = piece;
  const { row, attack, effects } = chimera;
  return spawnCreature(
    field,
    { kind: 'chimera', id: item.spec.id, tier: null, element, row, hpMax, def, summoner: sage },
    affinitiesOf(field.rules, element),
    { piece, element, attack, boosts, atk },
    effects,
    item.tier,
  );
}

export function spawnMonster(field: Field, foe: Foe, summoner: number | null): Unit {
  const { id, archetype, boss } = foe.spec;
  const { row, style, aim } = archetype;
  const stats = foeStatsOf(field.rules, foe, field.floor);
  const { hp, atk, def, spd, element } = stats;
  const unit = spawnCreature(
    field,
    { kind: 'monster', id, tier: foe.tier, element, row, hpMax: hp, def, summoner },
    stats.affinities,
    { piece: null, element, attack: { spd, style, aim }, boosts: noItemBoosts(), atk },
    stats.effects,
    1,
  );
  unit.hardensTo = boss?.hardensTo ?? null;
  // A monster's attack starts partly charged, so that a pack does not all strike on one tick.
  const attack = entryAt(unit.timers, 0);
  attack.charge = field.dice.below(attack.full / 2);
  return unit;
}

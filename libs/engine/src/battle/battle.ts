import type { BattleVerdict, Listener } from '../events.js';
import type { Kit, Surroundings } from '../loadout/kit.js';
import type { Dice } from '../numbers/dice.js';
import { entryAt, percentOf, sumOf } from '../numbers/exact.js';
import { floorRow } from '../numbers/formulas.js';
import { TICKS_PER_SECOND, amountAt } from '../rules/vocabulary.js';
import type { Foe } from '../state.js';
import { attack, landEchoShots } from './attack.js';
import { resolveCasualties } from './casualties.js';
import { hurt } from './damage.js';
import { MANA_SCALE, amountNow, viewOf, type Field, type Unit } from './field.js';
import { spawnChimera, spawnMember, spawnMonster, summoningsOf } from './spawn.js';
import { applyOutcome, fireTrigger } from './outcomes.js';

export interface BattlePlan {
  readonly surroundings: Surroundings;
  readonly floor: number;
  readonly kits: readonly Kit[];
  readonly foes: readonly Foe[];
}

export interface BattleReport {
  readonly verdict: BattleVerdict;
  readonly ticks: number;
  /** The foes that fell, in the order in which they did. The summoned do not count. */
  readonly slain: readonly Foe[];
  /** The HP that each side has left, in thousandths of what it began with. */
  readonly squadHpThousandths: number;
  readonly foesHpThousandths: number;
}

/**
 * Within a tick, Echoes land first; then members act in squad order, each with its skill and then
 * its items in reading order; then chimeras; then monsters. Burns, poison and overtime come last.
 */
export function runBattle(plan: BattlePlan, dice: Dice, emit?: Listener): BattleReport {
  const field: Field = {
    rules: plan.surroundings.rules,
    floor: plan.floor,
    dice,
    emit,
    units: [],
    squad: [],
    monsters: [],
    echoShots: [],
    harmed: [],
    fallen: [],
    membersStanding: plan.kits.length,
    summons: 0,
    tick: 0,
  };
  const members = plan.kits.map((kit) => spawnMember(field, kit));
  const summonings = summoningsOf(plan.kits, plan.surroundings);
  field.squad = [...members, ...summonings.map((summoning) => spawnChimera(field, summoning))];
  const monsters = plan.foes.map((foe) => spawnMonster(field, foe, null));
  field.monsters = monsters;
  emit?.({ type: 'begin', tick: 0, floor: plan.floor, units: field.units.map(viewOf) });

  fireStartTriggers(field);
  while (!isDecided(field) && field.tick < field.rules.battle.ticksMax) advance(field);

  const verdict = verdictOf(field);
  emit?.({ type: 'end', tick: field.tick, verdict });
  return {
    verdict,
    ticks: field.tick,
    slain: field.fallen.flatMap((unit) => plan.foes[monsters.indexOf(unit)] ?? []),
    squadHpThousandths: hpThousandthsOf(members),
    foesHpThousandths: hpThousandthsOf(monsters),
  };
}

function isDecided(field: Field): boolean {
  return field.membersStanding === 0 || field.monsters.length === 0;
}

function verdictOf(field: Field): BattleVerdict {
  if (field.membersStanding === 0) return 'fallen';
  return field.monsters.length === 0 ? 'victory' : 'timeout';
}

function hpThousandthsOf(units: readonly Unit[]): number {
  const full = sumOf(units, (unit) => unit.hpMax);
  return Math.floor((sumOf(units, (unit) => unit.hp) * 1000) / full);
}

function fireStartTriggers(field: Field): void {
  for (const unit of field.units) {
    for (const trigger of unit.triggers) {
      if (trigger.when.on === 'start' && unit.hp > 0) fireTrigger(field, trigger, null);
      resolveCasualties(field);
    }
  }
}

function advance(field: Field): void {
  field.tick++;
  landEchoShots(field);
  for (const unit of field.units) {
    if (isDecided(field)) return;
    if (unit.hp > 0) act(field, unit);
  }
  if (field.tick % TICKS_PER_SECOND === 0) passSecond(field);
}

function act(field: Field, unit: Unit): void {
  if (unit.skill) useSkill(field, unit);
  const pace = 100 + amountNow(field, unit.rally) - amountNow(field, unit.slow);
  for (const timer of unit.timers) {
    if (field.tick < timer.source.jammedUntil) continue;
    timer.charge += timer.rate * pace;
    if (timer.charge < timer.full) continue;
    timer.charge = Math.min(timer.charge - timer.full, timer.full);
    if (timer.trigger) fireTrigger(field, timer.trigger, null);
    else attack(field, timer.source);
    resolveCasualties(field);
    if (unit.hp === 0 || isDecided(field)) return;
  }
}

function useSkill(field: Field, unit: Unit): void {
  const { skill } = unit;
  unit.mana += unit.manaPerTick;
  if (!skill || field.tick < unit.skillReadyAt || unit.mana < skill.mana * MANA_SCALE) return;
  unit.mana -= skill.mana * MANA_SCALE;
  unit.skillReadyAt = field.tick + skill.cooldownTicks;
  field.emit?.({ type: 'skill', tick: field.tick, unit: unit.unit, skill: skill.id });
  const { outcome } = skill;
  applyOutcome(field, entryAt(unit.sources, 0), outcome, amountAt(outcome.amount, 1), null);
  resolveCasualties(field);
}

function passSecond(field: Field): void {
  const overtime = overtimeDamage(field);
  for (const unit of field.units) {
    if (isDecided(field)) return;
    const { burn } = unit;
    if (burn && field.tick < burn.until) hurt(field, burn.source, unit, 'burn', burn.damage);
    for (const { source, damage } of unit.poison) hurt(field, source, unit, 'poison', damage);
    if (overtime > 0) hurt(field, null, unit, 'overtime', overtime);
    resolveCasualties(field);
  }
}

function overtimeDamage({ rules, floor, tick }: Field): number {
  const { fromTick, atkPercent } = rules.battle.overtime;
  if (tick < fromTick) return 0;
  const seconds = Math.floor((tick - fromTick) / TICKS_PER_SECOND) + 1;
  return Math.max(1, percentOf(floorRow(rules, floor).atk * seconds, atkPercent));
}

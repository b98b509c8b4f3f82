import { percentOf } from '../numbers/exact.js';
import { enrage } from './damage.js';
import { harden } from './elements.js';
import type { Field, Unit } from './field.js';
import { fireTrigger } from './outcomes.js';

/**
 * Handles each unit that has lost HP: `wounded` and `fall` triggers, deaths and a boss's phase two.
 * These may hurt others in turn, but each happens once a battle, so the loop ends.
 */
export function resolveCasualties(field: Field): void {
  for (let unit = field.harmed.shift(); unit; unit = field.harmed.shift()) {
    if (unit.hp > 0) resolveWounded(field, unit);
    else resolveFallen(field, unit);
  }
}

function resolveWounded(field: Field, unit: Unit): void {
  const { phaseTwo } = field.rules.battle;
  if (unit.hardensTo && unit.hp * 100 <= unit.hpMax * phaseTwo.hpPercent) {
    harden(unit.affinities, unit.hardensTo);
    unit.hardensTo = null;
    for (const source of unit.sources) {
      source.baseAtk = percentOf(source.baseAtk, phaseTwo.atkPercent);
      enrage(source, 0);
    }
    field.emit?.({ type: 'phaseTwo', tick: field.tick, unit: unit.unit });
  }
  for (const trigger of unit.triggers) {
    const { when, source } = trigger;
    if (when.on !== 'wounded' || trigger.count > 0 || field.tick < source.jammedUntil) continue;
    if (unit.hp * 100 > unit.hpMax * when.belowPercent) continue;
    trigger.count++;
    fireTrigger(field, trigger, null);
  }
}

function resolveFallen(field: Field, unit: Unit): void {
  const side = unit.kind === 'monster' ? 'monsters' : 'squad';
  if (!field[side].includes(unit)) return;
  for (const trigger of unit.triggers) {
    if (trigger.when.on !== 'fall' || trigger.count++ > 0) continue;
    fireTrigger(field, trigger, null);
    if (unit.hp > 0) return;
  }
  field[side] = field[side].filter((other) => other !== unit);
  field.fallen.push(unit);
  if (unit.kind === 'member') field.membersStanding--;
  field.emit?.({ type: 'fall', tick: field.tick, unit: unit.unit });
}

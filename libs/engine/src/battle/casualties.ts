import { percentOf } from '../numbers/exact.js';
import { enrage } from './damage.js';
import { harden } from './elements.js';
import type { Field, Unit } from './field.js';
import { fire } from './outcomes.js';

/**
 * Deals with everyone who has lost HP: last gasps, falls and a boss's second phase. These may hurt
 * others in turn, but each comes once a battle, so the queue runs dry.
 */
export function settle(field: Field): void {
  for (let unit = field.harmed.shift(); unit; unit = field.harmed.shift()) {
    if (unit.hp > 0) settleWounded(field, unit);
    else settleFallen(field, unit);
  }
}

function settleWounded(field: Field, unit: Unit): void {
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
  for (const reflex of unit.reflexes) {
    const { when, source } = reflex;
    if (when.on !== 'wounded' || reflex.count > 0 || field.tick < source.jammedUntil) continue;
    if (unit.hp * 100 > unit.hpMax * when.belowPercent) continue;
    reflex.count++;
    fire(field, reflex, null);
  }
}

function settleFallen(field: Field, unit: Unit): void {
  const side = unit.kind === 'monster' ? 'monsters' : 'squad';
  if (!field[side].includes(unit)) return;
  for (const reflex of unit.reflexes) {
    if (reflex.when.on !== 'fall' || reflex.count++ > 0) continue;
    fire(field, reflex, null);
    if (unit.hp > 0) return;
  }
  field[side] = field[side].filter((other) => other !== unit);
  field.fallen.push(unit);
  if (unit.kind === 'member') field.membersStanding--;
  field.emit?.({ type: 'fall', tick: field.tick, unit: unit.unit });
}

import { chance } from '../numbers/dice.js';
import type { Target } from '../rules/effects.js';
import type { Aim } from '../rules/vocabulary.js';
import { alliesOf, foesOf, type Field, type Unit } from './field.js';

/** The one with the smallest share of its HP left; among equals, the first. */
function weakestOf(units: readonly Unit[]): Unit | undefined {
  let weakest = units[0];
  for (const unit of units) {
    if (weakest && unit.hp * weakest.hpMax < weakest.hp * unit.hpMax) weakest = unit;
  }
  return weakest;
}

/** The squad attacks the first monster of a row. A monster attacks each target in turn. */
export function aimAt(field: Field, attacker: Unit, aim: Aim): Unit | undefined {
  const foes = foesOf(field, attacker);
  if (aim === 'weakest' || foes.length === 0) return weakestOf(foes);
  if (attacker.kind !== 'monster') return foes.find((foe) => foe.row === aim) ?? foes[0];
  const inRow = foes.filter((foe) => foe.row === aim);
  const targets = inRow.length > 0 ? inRow : foes;
  return targets[attacker.turn++ % targets.length];
}

/** Who takes a hit meant for `target`: each shield in the front row has its chance, in order. */
export function intercepted(field: Field, target: Unit): Unit {
  if (target.row !== 'back') return target;
  const guard = alliesOf(field, target).find((ally) => chance(field.dice, ally.interceptPercent));
  if (!guard) return target;
  field.emit?.({ type: 'intercept', tick: field.tick, unit: guard.unit, instead: target.unit });
  return guard;
}

/** `other` is the other party to the hit that set a trigger off. */
export function targetsOf(
  field: Field,
  owner: Unit,
  target: Target,
  other: Unit | null,
): readonly Unit[] {
  switch (target) {
    case 'self':
      return [owner];
    case 'allies':
      return alliesOf(field, owner);
    case 'foes':
      return foesOf(field, owner);
    case 'weakestAlly':
      return listOf(weakestOf(alliesOf(field, owner)));
    case 'foe':
      return other ? [other] : listOf(aimAt(field, owner, 'front'));
    case 'backFoe': {
      const foe = aimAt(field, owner, 'back');
      return listOf(foe && intercepted(field, foe));
    }
  }
}

function listOf(unit: Unit | undefined): Unit[] {
  return unit ? [unit] : [];
}

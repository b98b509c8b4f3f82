import type { HitCause } from '../events.js';
import { percentOf } from '../numbers/exact.js';
import { baseDamage } from '../numbers/formulas.js';
import type { Affliction } from '../rules/effects.js';
import type { Affinity, AttackStyle } from '../rules/vocabulary.js';
import { affinityTo, multiplierThousandthsOf } from './elements.js';
import { amountNow, originOf, type Field, type Source, type Unit } from './field.js';
import { afflict } from './statuses.js';

const GUARDS = { thrown: 'guardThrown', shot: 'guardShot', cast: 'guardCast' } as const;

/** How a hit's damage was worked out, for its event. */
interface HitDetails {
  readonly affinity: Affinity;
  readonly multiplierThousandths: number;
  readonly rider: Affliction | null;
  readonly critical: boolean;
}

const PLAIN_HIT: HitDetails = {
  affinity: 'neutral',
  multiplierThousandths: 1000,
  rider: null,
  critical: false,
};

/** Takes damage off a barrier, then off HP. A unit left at 0 falls in `resolveCasualties`. */
export function hurt(
  field: Field,
  source: Source | null,
  target: Unit,
  cause: HitCause,
  amount: number,
  details: HitDetails = PLAIN_HIT,
): void {
  if (target.hp === 0) return;
  const invulnerable = field.tick < target.invulnerableUntil;
  const absorbed = invulnerable ? amount : Math.min(amount, target.barrier);
  const damage = Math.min(amount - absorbed, target.hp);
  if (!invulnerable) target.barrier -= absorbed;
  target.hp -= damage;
  if (damage > 0) field.harmed.push(target);
  field.emit?.({
    type: 'hit',
    tick: field.tick,
    ...originOf(source),
    target: target.unit,
    cause,
    style: source?.attack?.style ?? null,
    element: source?.element ?? null,
    ...details,
    damage,
    absorbed,
    hp: target.hp,
    barrier: target.barrier,
  });
}

function guardPercentOf(field: Field, target: Unit, style: AttackStyle | undefined): number {
  return style ? Math.min(target.boosts[GUARDS[style]], field.rules.battle.reductionPercentMax) : 0;
}

/** Strikes through DEF and the elements. Returns the final damage, before any barrier. */
export function strike(
  field: Field,
  source: Source,
  target: Unit,
  cause: HitCause,
  atkPercent: number,
  critical = false,
): number {
  const { rules } = field;
  const { element, boosts } = source;
  const guard = guardPercentOf(field, target, source.attack?.style);
  const atk = Math.floor((source.atk * atkPercent * (100 - guard)) / 10_000);
  const defLeft = (100 - amountNow(field, target.sunder)) * Math.max(0, 100 - boosts.pierce);
  const def = Math.floor((target.def * defLeft) / 10_000);

  const multiplierThousandths = multiplierThousandthsOf(rules, target, element);
  const damage = Math.max(1, Math.floor((baseDamage(atk, def) * multiplierThousandths) / 1000));
  const affinity = affinityTo(target, element);
  const rider = element && affinity === 'weak' ? rules.battle.riders[element] : undefined;
  const details = { affinity, multiplierThousandths, rider: rider?.kind ?? null, critical };
  hurt(field, source, target, cause, damage, details);
  if (rider && target.hp > 0) afflict(field, source, target, rider.kind, rider.amount);
  return damage;
}

export function enrage(source: Source, percent: number): void {
  source.furyPercent += percent;
  source.atk = percentOf(source.baseAtk, 100 + source.furyPercent);
}

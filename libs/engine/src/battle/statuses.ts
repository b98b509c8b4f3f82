import type { Status } from '../events.js';
import { percentOf } from '../numbers/exact.js';
import type { Affliction } from '../rules/effects.js';
import { amountNow, originOf } from './field.js';
import type { Field, TimedStatus, Source, Unit } from './field.js';

export function emitStatus(
  field: Field,
  source: Source,
  { unit: target }: Unit,
  status: Status,
  untilTick: number | null,
): void {
  field.emit?.({
    type: 'status',
    tick: field.tick,
    ...originOf(source),
    target,
    status,
    untilTick,
  });
}

/** Statuses do not stack: the stronger holds, and its time starts again. */
export function renew(field: Field, status: TimedStatus, amount: number, ticks: number): number {
  status.amount = Math.max(amount, amountNow(field, status));
  return (status.until = field.tick + ticks);
}

function isBurning(field: Field, { burn }: Unit): boolean {
  return burn !== null && field.tick < burn.until;
}

export function afflict(
  field: Field,
  source: Source,
  target: Unit,
  kind: Affliction,
  amount: number,
): void {
  const { statusTicks, reductionPercentMax } = field.rules.battle;
  const damage = Math.max(1, percentOf(source.atk, amount));
  const percent = Math.min(amount, reductionPercentMax);
  let until: number | null = null;
  switch (kind) {
    case 'burn': {
      const old = isBurning(field, target) ? target.burn : null;
      const stronger = old && old.damage > damage ? old : { source, damage };
      until = field.tick + statusTicks.burn;
      target.burn = { source: stronger.source, damage: stronger.damage, until };
      break;
    }
    case 'poison': {
      const dose = target.poison.find((old) => old.source === source);
      if (dose) dose.damage += damage;
      else target.poison.push({ source, damage });
      break;
    }
    case 'stagger':
      if (field.tick < target.steadyUntil) return;
      until = target.steadyUntil = field.tick + statusTicks.stagger;
      for (const timer of target.timers) {
        if (!timer.trigger)
          timer.charge = Math.max(0, timer.charge - percentOf(timer.full, percent));
      }
      break;
    case 'slow':
    case 'sunder':
      until = renew(field, target[kind], percent, statusTicks[kind]);
      break;
  }
  emitStatus(field, source, target, kind, until);
}

export function cleanse(field: Field, source: Source, target: Unit): void {
  target.burn = null;
  target.poison = [];
  target.slow.until = target.sunder.until = 0;
  for (const held of target.sources) held.jammedUntil = 0;
  field.emit?.({ type: 'cleanse', tick: field.tick, ...originOf(source), target: target.unit });
}

export function heal(field: Field, source: Source, target: Unit, full: number): void {
  const percent = isBurning(field, target) ? field.rules.battle.burningHealPercent : 100;
  const amount = Math.min(percentOf(full, percent), target.hpMax - target.hp);
  if (amount <= 0 || target.hp === 0) return;
  const hp = (target.hp += amount);
  const { tick } = field;
  field.emit?.({ type: 'heal', tick, ...originOf(source), target: target.unit, amount, hp });
}

/** A barrier never holds more than its bearer's full HP. */
export function shield(field: Field, source: Source, target: Unit, full: number): void {
  const amount = Math.min(full, target.hpMax - target.barrier);
  if (amount <= 0) return;
  const barrier = (target.barrier += amount);
  const { tick } = field;
  field.emit?.({
    type: 'barrier',
    tick,
    ...originOf(source),
    target: target.unit,
    amount,
    barrier,
  });
}

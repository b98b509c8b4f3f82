import { isPicked } from '../loadout/pieces.js';
import { percentOf } from '../numbers/exact.js';
import type { ItemPick, Outcome } from '../rules/effects.js';
import { enrage, strike } from './damage.js';
import { MANA_SCALE, originOf, viewOf } from './field.js';
import type { Field, ArmedTrigger, Source, Unit } from './field.js';
import { spawnMonster } from './spawn.js';
import { afflict, emitStatus, cleanse, heal, renew, shield } from './statuses.js';
import { targetsOf } from './targeting.js';

/** Sets off a trigger, unless its item is jammed. */
export function fireTrigger(field: Field, trigger: ArmedTrigger, other: Unit | null): void {
  const { source, outcome, amount } = trigger;
  if (field.tick < source.jammedUntil) return;
  field.emit?.({ type: 'trigger', tick: field.tick, ...originOf(source) });
  applyOutcome(field, source, outcome, amount, other);
}

export function applyOutcome(
  field: Field,
  source: Source,
  outcome: Outcome,
  amount: number,
  other: Unit | null,
): void {
  for (const target of targetsOf(field, source.unit, outcome.target, other)) {
    // `revive` applies only to fallen units, and every other outcome only to living ones.
    if ((target.hp === 0) === (outcome.kind === 'revive')) {
      applyTo(field, source, target, outcome, amount);
    }
  }
}

function applyTo(
  field: Field,
  source: Source,
  target: Unit,
  outcome: Outcome,
  amount: number,
): void {
  const { tick, rules } = field;
  const shareOfHp = Math.max(1, percentOf(source.unit.hpMax, amount));
  switch (outcome.kind) {
    case 'strike':
      strike(field, source, target, 'effect', amount);
      break;
    case 'burn':
    case 'poison':
    case 'slow':
    case 'sunder':
    case 'stagger':
      afflict(field, source, target, outcome.kind, amount);
      break;
    case 'heal':
      heal(field, source, target, shareOfHp);
      break;
    case 'barrier':
      shield(field, source, target, shareOfHp);
      break;
    case 'revive':
      revive(field, source, target, Math.min(shareOfHp, target.hpMax));
      break;
    case 'cleanse':
      cleanse(field, source, target);
      break;
    case 'rally': {
      const until = renew(field, target.rally, amount, rules.battle.statusTicks.rally);
      emitStatus(field, source, target, 'rally', until);
      break;
    }
    case 'invulnerable':
      target.invulnerableUntil = Math.max(target.invulnerableUntil, tick + amount);
      emitStatus(field, source, target, 'invulnerable', target.invulnerableUntil);
      break;
    case 'echo':
      target.echoUntil = tick + amount + target.boosts.echoTicks;
      field.emit?.({ type: 'echo', tick, unit: target.unit, untilTick: target.echoUntil });
      break;
    case 'fury':
      enrage(source, amount);
      break;
    case 'mana':
      target.mana += amount * MANA_SCALE;
      break;
    case 'drain':
      target.mana = Math.max(0, target.mana - amount * MANA_SCALE);
      break;
    case 'charge':
      chargeNeighbours(source, amount);
      break;
    case 'summon':
      summon(field, target, outcome.species, amount);
      break;
    case 'jam':
      jam(field, source, target, outcome.pick, amount);
      break;
    case 'backlash': {
      const count = pickedSources(target, outcome.pick).length;
      if (count > 0) strike(field, source, target, 'effect', amount * count);
      break;
    }
  }
}

function revive(field: Field, source: Source, target: Unit, hp: number): void {
  target.hp = hp;
  const { tick } = field;
  field.emit?.({ type: 'revive', tick, ...originOf(source), target: target.unit, amount: hp, hp });
}

/** Only attacks are hurried, and they still wait for their turn, so chargers cannot loop. */
function chargeNeighbours({ unit, piece }: Source, percent: number): void {
  for (const timer of unit.timers) {
    const beside = timer.source.piece && piece?.neighbours.includes(timer.source.piece);
    if (beside && !timer.trigger) timer.charge += percentOf(timer.full, percent);
  }
}

/** The summoned stand before their summoner, and leave neither spill nor merit. */
function summon(field: Field, summoner: Unit, species: string, count: number): void {
  const spec = field.rules.monsters.find(({ id }) => id === species);
  if (!spec) throw new RangeError(`${summoner.id} summons ${species}, which the ruleset lacks.`);
  for (let left = count; left > 0 && field.summons < field.rules.battle.summonsMax; left--) {
    field.summons++;
    const unit = spawnMonster(field, { spec, tier: 'plain' }, summoner.unit);
    field.monsters = [unit, ...field.monsters];
    field.emit?.({ type: 'summon', tick: field.tick, unit: viewOf(unit) });
  }
}

function pickedSources(target: Unit, pick: ItemPick): Source[] {
  return target.sources.filter(({ piece }) => piece && isPicked(piece, pick));
}

function jam(field: Field, source: Source, target: Unit, pick: ItemPick, ticks: number): void {
  const picked = pickedSources(target, pick);
  if (picked.length === 0) return;
  const tenacity = Math.min(target.boosts.tenacity, field.rules.battle.reductionPercentMax);
  const untilTick = field.tick + percentOf(ticks, 100 - tenacity);
  for (const held of picked) held.jammedUntil = Math.max(held.jammedUntil, untilTick);
  field.emit?.({
    type: 'jam',
    tick: field.tick,
    ...originOf(source),
    target: target.unit,
    items: picked.flatMap(({ piece }) => (piece ? [piece.item.uid] : [])),
    untilTick,
  });
}

import { percentOf } from '../numbers/exact.js';
import { isItemStat, type Boost, type Effect, type Trigger } from '../rules/effects.js';
import { amountAt, type Amount, type Element, type Tag, type Tier } from '../rules/vocabulary.js';
import type { UnitBoosts } from './boosts.js';
import { hasTag, type Piece } from './pieces.js';

/** A trigger with its amount worked out. One from a synergy or a blessing has no piece. */
export interface KitTrigger {
  readonly trigger: Trigger;
  readonly amount: number;
  readonly piece: Piece | null;
}

/** What a satchel's effects add up to. */
export interface EffectTotals {
  readonly pieces: readonly Piece[];
  readonly boosts: UnitBoosts;
  readonly wards: Element[];
  readonly triggers: KitTrigger[];
}

/** A weakened effect is rounded down, but never to nothing. */
export function scaled(amount: Amount, tier: Tier, strengthPercent: number): number {
  const full = amountAt(amount, tier);
  return full > 0 ? Math.max(1, percentOf(full, strengthPercent)) : full;
}

function timesFor(piece: Piece | null, per: Tag | undefined): number {
  if (per === undefined || !piece) return 1;
  if (per === 'any') return piece.neighbours.length;
  if (per === 'empty') return piece.emptyCellsBeside;
  let times = 0;
  for (const other of piece.neighbours) if (hasTag(other, per)) times++;
  return times;
}

function applyBoost(totals: EffectTotals, boost: Boost, amount: number, giver: Piece | null): void {
  const { stat, reach, tag, per } = boost;
  if (!isItemStat(stat)) {
    totals.boosts[stat] += amount * timesFor(giver, per);
  } else if (giver && reach === 'self') {
    giver.boosts[stat] += amount * timesFor(giver, per);
  } else {
    for (const piece of giver && reach === 'neighbours' ? giver.neighbours : totals.pieces) {
      if (tag === undefined || hasTag(piece, tag)) {
        piece.boosts[stat] += amount * timesFor(piece, per);
      }
    }
  }
}

/** Adds effects to a tally. An item's boosts to the whole squad arrive as auras instead. */
export function applyEffects(
  totals: EffectTotals,
  effects: readonly Effect[],
  tier: Tier,
  giver: Piece | null,
): void {
  const strength = giver?.strengthPercent ?? 100;
  for (const effect of effects) {
    switch (effect.kind) {
      case 'boost': {
        if (giver && effect.reach === 'squad') break;
        // Temper is part of ATK, which is weakened as a whole.
        const percent = effect.stat === 'temper' ? 100 : strength;
        applyBoost(totals, effect, scaled(effect.amount, tier, percent), giver);
        break;
      }
      case 'infuse':
        for (const other of giver?.neighbours ?? []) {
          if (other.item.spec.attack) other.element ??= effect.element;
        }
        break;
      case 'ward':
        totals.wards.push(effect.element);
        break;
      case 'trigger': {
        const percent = scalesWithAtk(effect) ? 100 : strength;
        const amount = scaled(effect.outcome.amount, tier, percent);
        totals.triggers.push({ trigger: effect, amount, piece: giver });
        break;
      }
    }
  }
}

export function scalesWithAtk({ outcome: { kind } }: Trigger): boolean {
  return kind === 'strike' || kind === 'burn' || kind === 'poison' || kind === 'backlash';
}

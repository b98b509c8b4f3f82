import { foeStatsOf, isPicked, kitOf, sumOf, surroundingsOf } from '@chaosforge/engine';
import { withSatchel } from '@chaosforge/engine';
import type { ItemPick, Kit, Member, Piece, Placed, RunState } from '@chaosforge/engine';

/** In the same rough percents as an item's boosts. */
const WORTH = { synergy: 25, infusion: 10, picked: -45, upkeep: -2 };

/** The items that this floor's foes jam or punish. */
function picksOf({ rules, foes, floor }: RunState): ItemPick[] {
  return foes
    .flatMap((foe) => foeStatsOf(rules, foe, floor).effects)
    .flatMap((effect) =>
      effect.kind === 'trigger' && 'pick' in effect.outcome ? effect.outcome.pick : [],
    );
}

function pieceWorth(piece: Piece, kit: Kit, picks: readonly ItemPick[]): number {
  const { power, temper, haste, potency, crit, pierce, splash, lifesteal } = piece.boosts;
  const picked = sumOf(picks, (pick) => (isPicked(piece, pick) ? WORTH.picked : 0));
  const infusion = piece.element === piece.item.spec.element ? 0 : WORTH.infusion;
  const acts = kit.triggers.some((trigger) => trigger.piece === piece);
  if (piece.atk === 0) return temper + (acts ? haste + potency + picked : 0);
  const attack = power + haste + crit + pierce + splash + lifesteal + infusion + picked;
  return (temper + attack + (acts ? potency : 0)) * (1 + piece.item.tier);
}

function kitWorth(kit: Kit, picks: readonly ItemPick[]): number {
  const { hpPercent, defPercent } = kit.boosts;
  return (
    sumOf(kit.pieces, (piece) => pieceWorth(piece, kit, picks)) +
    2 * (hpPercent + defPercent + kit.synergies.length * WORTH.synergy) +
    kit.upkeep * WORTH.upkeep
  );
}

export type Appraiser = (member: Member, satchel: readonly Placed[]) => number;

/**
 * Guesses which layouts of the same items are better, far faster than a battle could tell. It only
 * picks the ones that are worth a battle.
 */
export function appraiserOf(state: RunState): Appraiser {
  const surroundings = surroundingsOf(state);
  const picks = picksOf(state);
  return (member, satchel) => kitWorth(kitOf(withSatchel(member, satchel), surroundings), picks);
}

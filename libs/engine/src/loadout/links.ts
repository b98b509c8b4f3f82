import type { PositionSpec } from '../rules/fighters.js';
import type { Ruleset } from '../rules/ruleset.js';
import { amountAt, type Element } from '../rules/vocabulary.js';
import type { SynergySpec } from '../rules/wares.js';
import { hasTag, type Piece } from './pieces.js';

function pairs({ tags }: SynergySpec, one: Piece, other: Piece): boolean {
  return (
    (hasTag(one, tags[0]) && hasTag(other, tags[1])) ||
    (hasTag(one, tags[1]) && hasTag(other, tags[0]))
  );
}

/** How many pairs of neighbours count toward a synergy. */
export function linksOf(synergy: SynergySpec, pieces: readonly Piece[]): number {
  const [first, second] = synergy.tags;
  let links = 0;
  for (const piece of pieces) {
    if (!hasTag(piece, first)) continue;
    for (const other of piece.neighbours) {
      if (!hasTag(other, second)) continue;
      // A pair that matches both ways round is met twice.
      const mutual = hasTag(other, first) && hasTag(piece, second);
      if (!mutual || piece.cells < other.cells) links++;
    }
  }
  return links;
}

/** The first element, in reading order, that enough items share. */
export function resonanceOf(rules: Ruleset, pieces: readonly Piece[]): Element | null {
  for (const { element } of pieces) {
    if (!element) continue;
    let count = 0;
    for (const other of pieces) if (other.element === element) count++;
    if (count >= rules.gear.resonance.items) return element;
  }
  return null;
}

export function upkeepOf(
  { gear }: Ruleset,
  position: PositionSpec,
  synergies: readonly SynergySpec[],
  piece: Piece,
): number {
  const { spec, tier, undercharged } = piece.item;
  const base = amountAt(spec.upkeep, tier);
  if (undercharged || base === 0) return 0;
  let liked = 0;
  let focused = false;
  for (const other of piece.neighbours) {
    if (
      spec.synergyTags.some((tag) => hasTag(other, tag)) ||
      synergies.some((synergy) => pairs(synergy, piece, other))
    ) {
      liked++;
    }
    focused ||= position.focusTags.some((tag) => hasTag(other, tag));
  }
  const discount = Math.min(gear.neighbourDiscountMax, liked) + (focused ? gear.focusDiscount : 0);
  return Math.max(0, base - discount - piece.boosts.thrift);
}

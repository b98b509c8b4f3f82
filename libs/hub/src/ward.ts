import type { MaterialSpec } from '@chaosforge/content';
import { sumOf, type Element, type ItemSpec } from '@chaosforge/engine';
import type { Rulebook } from './state.js';

/** A material's id or nothing for each cell, in reading order. */
export type Ward = readonly (string | null)[];

export interface WardReading {
  /** Of the materials and the sealing. */
  readonly price: number;
  /** The cells of the largest connected group of one essence. Of equal groups, the first. */
  readonly body: readonly number[];
  readonly element: Element | null;
  /** The rarest orb of its element that the body is large enough for. */
  readonly base: ItemSpec | null;
  readonly traits: readonly string[];
}

export function isWard({ hubRules: { crafting } }: Rulebook, ward: Ward): boolean {
  const known = (id: string | null): boolean =>
    id === null || crafting.materials.some((material) => material.id === id);
  return ward.length === crafting.wardSide * crafting.wardSide && ward.every(known);
}

function neighboursOf(side: number, cell: number): number[] {
  const column = cell % side;
  const across = [column > 0 ? cell - 1 : -1, column < side - 1 ? cell + 1 : -1];
  return [cell - side, ...across, cell + side].filter((one) => one >= 0 && one < side * side);
}

function groupAt(side: number, ward: Ward, start: number): number[] {
  const group = new Set([start]);
  for (const cell of group) {
    for (const other of neighboursOf(side, cell)) if (ward[other] === ward[start]) group.add(other);
  }
  return [...group];
}

/** The reagents that touch the body often enough, the most plentiful first. */
function traitsOf(
  { rules, hubRules: { crafting } }: Rulebook,
  ward: Ward,
  body: readonly number[],
): string[] {
  const touching = [...new Set(body.flatMap((cell) => neighboursOf(crafting.wardSide, cell)))];
  const countOf = ({ id }: MaterialSpec): number =>
    touching.filter((cell) => ward[cell] === id).length;
  return crafting.materials
    .filter((material) => countOf(material) >= crafting.reagentsPerTrait)
    .sort((a, b) => countOf(b) - countOf(a))
    .flatMap(({ trait }) => trait ?? [])
    .slice(0, rules.campaign.traitsMax)
    .sort();
}

export function readWard(book: Rulebook, ward: Ward): WardReading {
  const { materials, wardSide, bodyCells, sealingPrice } = book.hubRules.crafting;
  const laid = ward.map((id) => materials.find((material) => material.id === id));
  let body: number[] = [];
  let element: Element | null = null;
  for (const [cell, material] of laid.entries()) {
    if (!material?.element) continue;
    const group = groupAt(wardSide, ward, cell);
    if (group.length > body.length) [body, element] = [group, material.element];
  }
  const [base = null] = book.rules.items
    .filter((spec) => spec.chimera && spec.element === element)
    .filter(({ rarity }) => bodyCells[rarity] <= body.length)
    .sort((a, b) => bodyCells[b.rarity] - bodyCells[a.rarity]);
  const sealing = base ? sealingPrice[base.rarity] : 0;
  const price = sumOf(laid, (material) => material?.price ?? 0) + sealing;
  return { price, body, element, base, traits: traitsOf(book, ward, body) };
}

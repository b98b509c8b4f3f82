import { COSMETIC_KINDS } from '@chaosforge/engine';
import type { CosmeticSet, CosmeticSpec, Motif } from './types.js';

function set(
  source: CosmeticSet['source'],
  id: string,
  motif: Motif,
  [main, accent, shade]: readonly [string, string, string],
): CosmeticSet {
  return { id, source, motif, palette: { main, accent, shade } };
}

/** A skin returns to the shop after as many weeks as there are sets in the rotation. */
export const cosmeticSets: readonly CosmeticSet[] = [
  set('rotation', 'ember', 'flame', ['#e8622c', '#ffd166', '#4a1710']),
  set('rotation', 'tide', 'wave', ['#2f9bd6', '#a8f0ee', '#0e2a47']),
  set('rotation', 'gale', 'swirl', ['#5fd0b0', '#eafff6', '#143d38']),
  set('rotation', 'moss', 'leaf', ['#6fa542', '#dcea8c', '#1f3016']),
  set('rotation', 'frost', 'crystal', ['#a5d8f3', '#ffffff', '#24405c']),
  set('rotation', 'dusk', 'star', ['#8d6be0', '#ffc9f0', '#221744']),
  set('rotation', 'blossom', 'petal', ['#f08bb0', '#fff0f3', '#4a1c32']),
  set('rotation', 'storm', 'bolt', ['#6379e8', '#fff275', '#171d3d']),
  set('rotation', 'clockwork', 'gear', ['#c9a24a', '#7fe0d4', '#33280f']),
  set('permanent', 'copper', 'gear', ['#c0764a', '#ffd0a8', '#3a2013']),
  set('permanent', 'slate', 'crystal', ['#8794a6', '#dfe7f0', '#1e252f']),
  set('sigils', 'rune', 'star', ['#d6455d', '#ffe3a3', '#350d1a']),
  set('achievements', 'laurel', 'leaf', ['#e6c13d', '#fff8d6', '#2c3512']),
];

export const cosmetics: readonly CosmeticSpec[] = cosmeticSets.flatMap((one) =>
  COSMETIC_KINDS.map((kind) => ({ id: `${one.id}_${kind}`, kind, set: one })),
);

/** Undefined for an id from a newer version, which is drawn as no cosmetic at all. */
export function cosmeticOf(id: string | null | undefined): CosmeticSpec | undefined {
  return cosmetics.find((spec) => spec.id === id);
}

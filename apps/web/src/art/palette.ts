import type { Element, Rarity } from '@chaosforge/engine';
import palette from './palette.json' with { type: 'json' };

export interface Enamel {
  readonly light: string;
  readonly main: string;
  readonly deep: string;
  /** What an icon of this enamel lies on. */
  readonly plate: string;
}

/** The colour of outlines. */
export const INK = palette.ink;
export const ENAMELS = palette.enamels;
export const ELEMENT_COLOURS: Readonly<Record<Element | 'none', Enamel>> = palette.enamels;
export const RARITY_COLOURS: Readonly<Record<Rarity, string>> = palette.rarities;

export const ELEMENTS = ['fire', 'wind', 'earth', 'water', 'void'] as const;
export type Element = (typeof ELEMENTS)[number];

/** How well a target resists an element, from least to most. */
export const AFFINITIES = ['weak', 'neutral', 'resistant', 'warded'] as const;
export type Affinity = (typeof AFFINITIES)[number];

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export const POSITIONS = ['ochler', 'knight', 'mage', 'chimera_sage', 'magnum'] as const;
export type Position = (typeof POSITIONS)[number];

export const COSMETIC_KINDS = [
  'member',
  'artifact',
  'satchel',
  'effect',
  'theme',
  'frame',
] as const;
export type CosmeticKind = (typeof COSMETIC_KINDS)[number];

export const ROWS = ['front', 'back'] as const;
export type Row = (typeof ROWS)[number];

export type AttackStyle = 'thrown' | 'shot' | 'cast';

/** Whom an attack goes for. An empty row passes it on to the other. */
export type Aim = Row | 'weakest';

export type MonsterTier = 'plain' | 'elite' | 'boss';

export type Tag = string;

/** Rows of cells, `#` for one that is covered: `['##', '.#']`. */
export type Shape = readonly string[];

export const TIERS = [1, 2, 3, 4, 5] as const;
export type Tier = (typeof TIERS)[number];
export const TIER_MAX = 5;

export type ByTier = readonly [number, number, number, number, number];

/** A figure that is the same at every tier, or one for each. */
export type Amount = number | ByTier;

export function amountAt(amount: Amount, tier: Tier): number {
  return typeof amount === 'number' ? amount : amount[(tier - 1) as 0 | 1 | 2 | 3 | 4];
}

export const TICKS_PER_SECOND = 20;
export const FLOORS_PER_CHAPTER = 10;
export const CHAPTERS_MAX = 100;
export const SQUAD_SIZE_MAX = 10;

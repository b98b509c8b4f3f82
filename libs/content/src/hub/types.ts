import type { CosmeticKind, Element, Position, Rarity, Tier } from '@chaosforge/engine';

export const LANGUAGES = ['en', 'ko', 'ja', 'zh-Hans', 'zh-Hant', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface VaultRules {
  readonly cap: { readonly base: number; readonly perLevel: number; readonly perOchler: number };
  /** What an ochler of talent 100% makes in a period. */
  readonly baseUnit: number;
  readonly periodMs: number;
  /** For each level short of the last. */
  readonly taxPercentPerLevel: number;
}

export interface EntryRules {
  /** By chapter. It must exceed a starter weapon's sale value, or retreating would pay. */
  readonly feePerMember: readonly number[];
  /** By chapter, on top of the fee. It offsets the special ochler's much higher income. */
  readonly specialRetainer: readonly number[];
  readonly carry: { readonly base: number; readonly perLevel: number };
}

interface TalentSpec {
  readonly id: string;
  readonly percent: number;
  /** Of a recruit's roll, in percent. */
  readonly odds: number;
}

/** It costs `base`, and `step` more for each of its kind in the roster. A seal of 0 is none. */
export interface Hire {
  readonly base: number;
  readonly step: number;
  readonly seal: number;
}

export interface RosterRules {
  readonly max: number;
  /** From the lowest, which the first ochler has, to the highest, which the special one has. */
  readonly talents: readonly TalentSpec[];
  readonly recruits: readonly (Hire & { readonly position: Position; readonly special: boolean })[];
  readonly promotion: Hire;
}

export interface UnlockSpec {
  readonly kind: 'ware' | 'poem' | 'blessing' | 'cosmetic';
  readonly id: string;
  readonly sigils: number;
}

/** What verified runs are counted for. */
export const DEEDS = [
  'runs',
  'floors',
  'kills',
  'elites',
  'bosses',
  'synergies',
  'clears',
  'campaignClears',
  'depthsClears',
  'dailies',
] as const;
export type Deed = (typeof DEEDS)[number];

export interface GoalSpec {
  readonly id: string;
  readonly deed: Deed | 'seals' | 'level';
  readonly goal: number;
  readonly gold: number;
  readonly cosmetic: string | null;
}

export interface QuestRules {
  readonly daily: readonly GoalSpec[];
  /** The daily quests of a player's first day, which the first trial already advances. */
  readonly firstDay: readonly string[];
  readonly weekly: readonly GoalSpec[];
  readonly count: number;
  readonly rerolls: number;
}

export type Motif =
  'flame' | 'wave' | 'swirl' | 'leaf' | 'crystal' | 'star' | 'petal' | 'bolt' | 'gear';

export interface CosmeticSet {
  readonly id: string;
  readonly source: 'rotation' | 'permanent' | 'sigils' | 'achievements';
  readonly motif: Motif;
  readonly palette: { readonly main: string; readonly accent: string; readonly shade: string };
}

export interface CosmeticSpec {
  readonly id: string;
  readonly kind: CosmeticKind;
  readonly set: CosmeticSet;
}

export interface GoldShopRules {
  readonly featured: { readonly kind: CosmeticKind; readonly price: number };
  readonly weeklyPrice: number;
  readonly permanentPrice: number;
}

/** An essence has an element, and a reagent a trait. */
export interface MaterialSpec {
  readonly id: string;
  readonly price: number;
  readonly colour: string;
  readonly element: Element | null;
  readonly trait: string | null;
  /** What a poem may call it. */
  readonly words: Readonly<Record<Language, readonly string[]>>;
}

export interface PoemRules {
  readonly charsMax: number;
  readonly linesMax: number;
  /** Fewer words than this earn only their share of the points for form. */
  readonly wordsWanted: number;
  readonly linesWanted: { readonly min: number; readonly max: number };
  readonly points: Readonly<Record<'lines' | 'balance' | 'variety' | 'bearing', number>>;
  /** For a poem with every point. */
  readonly ownBonusPercent: number;
  readonly codexBonusPercent: number;
}

export interface CodexPoem {
  readonly id: string;
  /** It pays its bonus only to an orb of this element. */
  readonly element: Element;
  readonly text: Readonly<Record<Language, string>>;
}

export interface CraftingRules {
  readonly seal: number;
  readonly wardSide: number;
  readonly materials: readonly MaterialSpec[];
  /** The cells of one connected essence that each rarity needs. */
  readonly bodyCells: Readonly<Record<Rarity, number>>;
  /** What sealing costs on top of the materials, by the orb's rarity. */
  readonly sealingPrice: Readonly<Record<Rarity, number>>;
  readonly reagentsPerTrait: number;
  readonly orbsMax: number;
  readonly tierMax: Tier;
  readonly poem: PoemRules;
  readonly codex: readonly CodexPoem[];
}

/** The figures between trials. No replay depends on them, so they may change at any time. */
export interface HubRules {
  readonly vault: VaultRules;
  readonly entry: EntryRules;
  readonly roster: RosterRules;
  readonly unlocks: readonly UnlockSpec[];
  /** Gold for each day attended. The list repeats. */
  readonly attendance: readonly number[];
  readonly quests: QuestRules;
  readonly achievements: readonly GoalSpec[];
  readonly shop: GoldShopRules;
  readonly cosmeticSets: readonly CosmeticSet[];
  readonly cosmetics: readonly CosmeticSpec[];
  readonly crafting: CraftingRules;
}

import { hubRules, currentRuleset, type Deed, type HubRules } from '@chaosforge/content';
import type { Dice, Looks, Position, Ruleset, Tier } from '@chaosforge/engine';

export interface Rulebook {
  readonly rules: Ruleset;
  readonly hubRules: HubRules;
}

export const currentRulebook: Rulebook = { rules: currentRuleset, hubRules };

/** The hub's only sources of rules, time and chance. */
export interface HubContext extends Rulebook {
  readonly nowMs: number;
  readonly dice: Dice;
}

export const CURRENCIES = ['MERIT', 'SIGILS', 'OCHL', 'GOLD'] as const;
export type Currency = (typeof CURRENCIES)[number];

export type Deeds = Readonly<Partial<Record<Deed, number>>>;

export interface RosterMember {
  readonly id: number;
  readonly position: Position;
  /** An ochler's talent tier. */
  readonly talent: string | null;
  readonly special: boolean;
}

export interface PoemScore {
  readonly lines: number;
  readonly balance: number;
  readonly variety: number;
  readonly bearing: number;
  readonly total: number;
  /** The ward's materials that it names. */
  readonly named: readonly string[];
  /** The codex poem whose bonus it earned in place of its own. */
  readonly codex: string | null;
  readonly bonusPercent: number;
}

export interface CraftedOrb {
  readonly id: number;
  /** The id of the ruleset's orb that it is based on. */
  readonly base: string;
  readonly tier: Tier;
  readonly traits: readonly string[];
  readonly score: PoemScore;
}

/** The quests of one day or week. */
export interface QuestSheet {
  readonly period: number;
  readonly quests: readonly string[];
  readonly claimed: readonly string[];
  readonly rerollsLeft: number;
  readonly deeds: Deeds;
}

/** The part of a hub that is stored as JSON. Balances and seals are stored with the player. */
export interface StoredHub {
  /** The id of the next member or orb. A request names it, so a retry creates no duplicate. */
  readonly serial: number;
  readonly firstTrialDone: boolean;
  /** The Campaign or Depths run that is under way. */
  readonly away: string | null;
  /** Idle income has been paid up to `settledAtMs`, all but a `fraction` of one Ochl. */
  readonly idle: { readonly settledAtMs: number; readonly fraction: number };
  readonly roster: readonly RosterMember[];
  readonly squad: readonly number[];
  readonly orbs: readonly CraftedOrb[];
  readonly orbsTaken: readonly number[];
  /** Wares, poems and blessings bought with sigils. */
  readonly unlocked: readonly string[];
  readonly blessing: string | null;
  readonly attendance: { readonly days: number; readonly lastDay: number };
  readonly daily: QuestSheet;
  readonly weekly: QuestSheet;
  readonly deeds: Deeds;
  readonly achievements: readonly string[];
  readonly cosmetics: readonly string[];
  readonly looks: Looks;
}

export interface Hub extends StoredHub {
  readonly balances: Readonly<Record<Currency, number>>;
  readonly seals: readonly number[];
}

import { MODES, type CommonDraws, type Mode } from './modes.js';
import type { Cells, Pose } from './grid.js';
import type { BlessingSpec, Favour, RuinSpec } from './rules/blessings.js';
import type { Effect } from './rules/effects.js';
import type { MonsterSpec, PositionSpec } from './rules/fighters.js';
import type { Ruleset } from './rules/ruleset.js';
import type { CosmeticKind, MonsterTier, Position, Row, Tier } from './rules/vocabulary.js';
import type { FittingSpec, ItemSpec, WareSpec } from './rules/wares.js';

/** By species, in thousandths. A species that is not listed is at 1,000. */
export type Fatigue = Readonly<Record<string, number>>;
export const FATIGUE_FRESH = 1000;

export interface Recruit {
  readonly position: Position;
  /** An ochler's talent, in percent. */
  readonly talent: number;
  readonly special: boolean;
}

/** The ids of the cosmetics that a player wears. No rule reads them. */
export type Looks = Readonly<Partial<Record<CosmeticKind, string>>>;

export interface TicketOrb {
  /** The id of the ruleset's orb that it is based on. */
  readonly base: string;
  readonly tier: Tier;
  readonly traits: readonly string[];
  /** Its poem's bonus to ATK. */
  readonly bonusPercent: number;
}

/** What a Campaign or Depths run brings from the hub, besides its squad and purse. */
export interface CampaignTerms {
  /** The commander's level at the start, which bounds the squad. */
  readonly level: number;
  /** The items that the shop does not sell. */
  readonly locked: readonly string[];
  readonly blessing: string | null;
  readonly orbs: readonly TicketOrb[];
}

/** A second source of chance, which a run has in common with others. */
export interface CommonTerms {
  readonly draws: CommonDraws;
  readonly commitment: string;
}

/** All that a run needs besides its secrets and its actions. */
export interface Ticket {
  readonly runId: string;
  readonly playerId: string;
  readonly ruleset: number;
  readonly mode: Mode;
  readonly chapter: number;
  readonly floors: number;
  readonly squad: readonly Recruit[];
  readonly purse: number;
  readonly fatigue: Fatigue;
  readonly commitment: string;
  readonly common?: CommonTerms;
  /** Just when its common draws are a race's. */
  readonly raceId?: string;
  readonly campaign?: CampaignTerms;
  readonly looks?: Looks;
}

/**
 * Whether other runs draw from this one's own secret, as in a Daily of ruleset 1. Such a run stays
 * sealed until none of them can be played, and adds no fatigue or synergy, which would tell its draws.
 */
export function sharesWholeSecret({ mode, common }: Pick<Ticket, 'mode' | 'common'>): boolean {
  return MODES[mode].commonDraws !== null && !common;
}

/** In a race, and in Practice of one, a lost floor pays as a won one and the squad goes on. */
export function survivesLosses({ common }: Pick<Ticket, 'common'>): boolean {
  return common?.draws === 'race';
}

/** The part of a ticket that Arena lends, and that the hub decides for Campaign and Depths. */
export type Outfit = Pick<Ticket, 'floors' | 'squad' | 'purse' | 'campaign'>;

interface Owned {
  /** Actions name goods by this number, which lasts as long as they do. */
  readonly uid: number;
  /** For a fitting, its level. */
  readonly tier: Tier;
  /** What it and all that was merged into it cost: the most that it can sell for. */
  readonly paid: number;
}

export interface Fitting extends Owned {
  readonly spec: FittingSpec;
}

export interface Item extends Owned {
  readonly spec: ItemSpec;
  /** Battles since it was new or repaired. */
  readonly wear: number;
  /** Each repair after breaking takes one off its durability. */
  readonly scars: number;
  readonly undercharged: boolean;
  readonly fittings: readonly Fitting[];
  /** The tags given at the workbench. */
  readonly marks: readonly string[];
}

export type Goods = Item | Fitting;

export interface Placed extends Pose {
  readonly item: Item;
  readonly cells: Cells;
}

export interface Member {
  readonly spec: PositionSpec;
  readonly recruit: Recruit;
  readonly row: Row;
  /** The satchel's open cells. */
  readonly cells: Cells;
  readonly cellsBought: number;
  /** In the reading order of each item's first cell, which is also the order in which they act. */
  readonly satchel: readonly Placed[];
}

export interface Offer {
  readonly spec: WareSpec;
  readonly tier: Tier;
  readonly locked: boolean;
}

export interface Foe {
  readonly spec: MonsterSpec;
  readonly tier: MonsterTier;
}

export type Ending = 'victory' | 'fallen' | 'timeout' | 'retreat';

/** How one battle went. */
export interface FloorOutcome {
  readonly won: boolean;
  readonly ticks: number;
  /** In thousandths of the HP that the foes began with. */
  readonly foeHpLeft: number;
  readonly boss: boolean;
}

export interface RunState {
  readonly rules: Ruleset;
  readonly ticket: Ticket;
  readonly phase: 'shop' | 'blessing' | 'ended';
  readonly ending: Ending | null;
  /** The global floor. It moves on when a blessing is picked. */
  readonly floor: number;
  readonly floorsWon: number;
  /** One for each battle fought. */
  readonly outcomes: readonly FloorOutcome[];
  readonly reserve: number;
  readonly members: readonly Member[];
  readonly stash: readonly Goods[];
  readonly stashSlots: number;
  /** A sold offer leaves a null, so that the others keep their numbers. */
  readonly offers: readonly (Offer | null)[];
  readonly foes: readonly Foe[];
  readonly choices: readonly (BlessingSpec | RuinSpec)[];
  readonly blessings: readonly BlessingSpec[];
  readonly auras: readonly Effect[];
  readonly favours: Readonly<Record<Favour, number>>;
  /** The synergies that have been taken into battle. */
  readonly synergiesFound: readonly string[];
  readonly fatigue: Fatigue;
  readonly monsterMeritThousandths: number;
  readonly battleTicks: number;
  readonly nextUid: number;
}

export interface RunResult {
  readonly score: number;
  readonly meritXp: number;
  readonly floorReached: number;
  readonly ochlRemaining: number;
  readonly cleared: boolean;
  readonly battleTicks: number;
}

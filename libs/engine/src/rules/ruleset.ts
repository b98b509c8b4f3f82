import type { BlessingSpec, RuinSpec } from './blessings.js';
import type { Affliction, Effect } from './effects.js';
import type { ArchetypeSpec, MonsterSpec, PositionSpec } from './fighters.js';
import type {
  Affinity,
  ByTier,
  Element,
  MonsterTier,
  Position,
  Rarity,
  Shape,
} from './vocabulary.js';
import type { FittingSpec, FusionSpec, ItemSpec, SynergySpec } from './wares.js';

/** A numerator and a denominator. */
export type Fraction = readonly [number, number];

export interface ChapterSpec {
  readonly chapter: number;
  readonly biome: string;
  readonly element: Element;
  readonly gradePercent: number;
  /** The Ochl that a trial opens with, and the whole purse in Arena. */
  readonly stipend: number;
  readonly referenceWeightPercent: number;
  /** Arena lends `size` members out of `pool`, and `usual` to a player who does not choose. */
  readonly draft: {
    readonly size: number;
    readonly pool: readonly Position[];
    readonly usual: readonly Position[];
  };
  readonly species: readonly MonsterSpec[];
  /** One list a floor. A boss stands for itself; the others are rolled among `species`. */
  readonly encounters: readonly (readonly ('plain' | 'elite' | MonsterSpec)[])[];
}

export interface GrowthRules {
  readonly exponent: Fraction;
  readonly stepFloors: number;
  readonly stepPercent: number;
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  readonly spd: { readonly base: number; readonly tenthsPerFloor: number; readonly max: number };
  readonly elitePercent: { readonly hp: number; readonly atk: number };
  readonly bossPercent: { readonly early: number; readonly late: number; readonly from: number };
}

export interface PriceRules {
  readonly rarityBase: Readonly<Record<Rarity, number>>;
  readonly tierExponent: Fraction;
  readonly floorPercent: number;
  readonly sellPercent: number;
  readonly reroll: { readonly base: number; readonly floorsPerStep: number };
  /** Of the shop price, for a repair from nothing to full. */
  readonly repairPercent: number;
  /** A member's first bought cell, and how much dearer each next one is, before the floor. */
  readonly cell: { readonly base: number; readonly step: number };
}

export interface ShopRules {
  readonly offers: { readonly base: number; readonly membersPerExtra: number };
  /** One row for each local floor. */
  readonly rarityWeights: readonly Readonly<Record<Rarity, number>>[];
  readonly tierWeights: readonly ByTier[];
  /** The global floor from which each tier is on sale. */
  readonly tierFloors: ByTier;
  /** Weights for the biome's element, the element that beats it, and what is already owned. */
  readonly biomePercent: number;
  readonly counterPercent: number;
  readonly ownedPercent: number;
}

export interface GearRules {
  readonly satchel: Shape;
  readonly stashSlots: number;
  readonly tierStatPercent: number;
  readonly underchargedPercent: number;
  readonly neighbourDiscountMax: number;
  readonly focusDiscount: number;
  readonly resonance: { readonly items: number; readonly percent: number };
}

export interface WorkbenchRules {
  readonly enabled: boolean;
  readonly paidUpgrades: boolean;
  readonly fromChapter: number;
  readonly offers: number;
  readonly levelMax: number;
  readonly moduleSlots: ByTier;
  readonly moduleCapacity: ByTier;
  readonly marks: readonly string[];
  readonly markBasePrice: number;
  readonly markedCostPercent: number;
}

export interface BattleRules {
  /** An attack of SPD s comes every `attackCharge / s` ticks. */
  readonly attackCharge: number;
  readonly ticksMax: number;
  /** From then on, each second hurts everyone by this much more of the floor's base ATK. */
  readonly overtime: { readonly fromTick: number; readonly atkPercent: number };
  readonly critPercent: number;
  readonly beats: Readonly<Partial<Record<Element, Element>>>;
  readonly affinityPercent: Readonly<Record<Affinity, number>>;
  readonly voidPercent: { readonly dealt: number; readonly taken: number };
  readonly riders: Readonly<
    Partial<Record<Element, { readonly kind: Affliction; readonly amount: number }>>
  >;
  /** How long each lasts. For `stagger` it is the rest before the next one can land. */
  readonly statusTicks: Readonly<Record<Exclude<Affliction, 'poison'> | 'rally', number>>;
  readonly burningHealPercent: number;
  /** The most that slows, sunders, guards, tenacity and interception can come to. */
  readonly reductionPercentMax: number;
  readonly phaseTwo: { readonly hpPercent: number; readonly atkPercent: number };
  readonly echo: { readonly delayTicks: number; readonly sharePercent: number };
  readonly chimerasMax: number;
  readonly summonsMax: number;
}

export interface RewardRules {
  readonly spill: {
    readonly base: number;
    readonly rollMax: number;
    readonly elitePercent: number;
    readonly bossBase: number;
    readonly bossPerFloor: number;
  };
  readonly specialOchlerPercent: number;
  readonly bossDropPercent: number;
  /** How many times as likely a found oopart is to be one that completes a fusion. */
  readonly fusionPartnerWeight: number;
  readonly blessing: {
    readonly offers: number;
    readonly gridPercent: number;
    readonly ruinPercent: number;
  };
  readonly score: { readonly floor: number; readonly ochl: number; readonly clear: number };
  readonly merit: {
    readonly floor: number;
    readonly scoreDivisor: number;
    readonly unclearedPercent: number;
    readonly base: Readonly<Record<MonsterTier, number>>;
    readonly localFloorDivisor: number;
  };
  /** In thousandths. */
  readonly fatigue: {
    readonly decay: Fraction;
    readonly min: number;
    readonly recoveryPerHour: number;
  };
  readonly sigils: { readonly clearFactor: number; readonly firstClearOfDay: number };
  /** A run that wins fewer floors earns nothing and enters no board. */
  readonly floorsWonMin: number;
}

export interface LevelRules {
  readonly max: number;
  readonly base: number;
  readonly exponent: Fraction;
  readonly slots: readonly { readonly fromLevel: number; readonly slots: number }[];
}

/** What a crafted orb's chimera can do besides what its kind does. */
export interface TraitSpec {
  readonly id: string;
  readonly effects: readonly Effect[];
}

/** What Campaign and Depths change, and the most that their tickets may bring from the hub. */
export interface CampaignRules {
  /** Monsters' HP and ATK by chapter, since a roster is larger and better off than a lent squad. */
  readonly mightPercent: readonly number[];
  /** On top of that, for each chapter of the Depths, as the squad keeps its gear between them. */
  readonly depthPercent: readonly number[];
  readonly firstTrialFloors: number;
  /** Monsters' HP and ATK in the first trial, where one member fights foes tuned for three. */
  readonly firstTrialMightPercent: number;
  readonly depthsChapters: number;
  readonly talentPercentMax: number;
  readonly carryMax: number;
  /** The blessings that a trial may start with. */
  readonly blessings: readonly string[];
  readonly orbsMax: number;
  readonly traits: readonly TraitSpec[];
  readonly traitsMax: number;
  readonly poemBonusPercentMax: number;
}

/** Rules that a ruleset may lack. A released ruleset cannot gain a field, so each is optional. */
export interface RuleSwitches {
  /** Each foe, shop place, blessing place and drop has its own dice, and is picked by tries. */
  readonly separateDice?: boolean;
  /** When a trial ends, all that the squad holds is sold and counted in `ochlRemaining`. */
  readonly finalSale?: boolean;
  /** Score boards order by floors won before score. */
  readonly ranksByFloors?: boolean;
  /** A mode's common draws come from a common secret. Without it, runs share their one secret. */
  readonly commonSecrets?: boolean;
  /** A seed ignores case, width, outer spaces and invisible marks. */
  readonly foldsSeeds?: boolean;
  /** Practice of a Depths run meets the Depths' monsters, and not the Campaign's. */
  readonly practiceKeepsDepth?: boolean;
}

/** Every figure and every piece of content. Once released, a ruleset never changes. */
export interface Ruleset extends RuleSwitches {
  readonly id: number;
  readonly growth: GrowthRules;
  readonly prices: PriceRules;
  readonly shop: ShopRules;
  readonly gear: GearRules;
  readonly workbench: WorkbenchRules;
  readonly battle: BattleRules;
  readonly rewards: RewardRules;
  readonly levels: LevelRules;
  readonly campaign: CampaignRules;
  readonly chapters: readonly ChapterSpec[];
  readonly positions: Readonly<Record<Position, PositionSpec>>;
  readonly items: readonly ItemSpec[];
  readonly fusions: readonly FusionSpec[];
  readonly fittings: readonly FittingSpec[];
  readonly synergies: readonly SynergySpec[];
  readonly archetypes: readonly ArchetypeSpec[];
  readonly monsters: readonly MonsterSpec[];
  readonly blessings: readonly BlessingSpec[];
  readonly ruins: readonly RuinSpec[];
}

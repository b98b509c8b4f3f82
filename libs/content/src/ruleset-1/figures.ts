import type {
  BattleRules,
  GearRules,
  GrowthRules,
  LevelRules,
  PriceRules,
  Rarity,
  RewardRules,
  ShopRules,
  WorkbenchRules,
} from '@chaosforge/engine';
import { seconds } from '../kit/effects.js';

export const growth: GrowthRules = {
  exponent: [13, 20],
  stepFloors: 5,
  stepPercent: 4,
  hp: 30,
  atk: 5,
  def: 2,
  spd: { base: 8, tenthsPerFloor: 4, max: 22 },
  elitePercent: { hp: 180, atk: 130 },
  bossPercent: { early: 220, late: 280, from: 15 },
};

export const prices: PriceRules = {
  rarityBase: { common: 3, uncommon: 5, rare: 8, epic: 13, legendary: 20 },
  tierExponent: [8, 5],
  floorPercent: 3,
  sellPercent: 45,
  reroll: { base: 1, floorsPerStep: 4 },
  repairPercent: 40,
  cell: { base: 4, step: 2 },
};

function rarities(
  ...[common, uncommon, rare, epic, legendary]: readonly [number, number, number, number, number]
): Record<Rarity, number> {
  return { common, uncommon, rare, epic, legendary };
}

export const shop: ShopRules = {
  offers: { base: 4, membersPerExtra: 2 },
  rarityWeights: [
    rarities(50, 32, 12, 0, 0),
    rarities(46, 32, 15, 4, 0),
    rarities(42, 32, 18, 7, 2),
    rarities(38, 32, 20, 11, 5),
    rarities(34, 31, 23, 15, 8),
    rarities(30, 30, 25, 19, 12),
    rarities(26, 28, 27, 23, 16),
    rarities(23, 26, 28, 26, 20),
    rarities(20, 24, 29, 29, 24),
    rarities(18, 22, 30, 32, 28),
  ],
  tierWeights: [
    [100, 0, 0, 0, 0],
    [95, 5, 0, 0, 0],
    [90, 10, 0, 0, 0],
    [84, 15, 1, 0, 0],
    [77, 18, 3, 1, 1],
    [71, 22, 5, 1, 1],
    [65, 25, 7, 2, 1],
    [59, 28, 9, 3, 1],
    [54, 29, 11, 4, 2],
    [50, 30, 13, 5, 2],
  ],
  tierFloors: [1, 1, 1, 8, 15],
  biomePercent: 130,
  counterPercent: 115,
  ownedPercent: 200,
};

export const gear: GearRules = {
  satchel: ['####', '####', '####', '####'],
  stashSlots: 6,
  tierStatPercent: 108,
  underchargedPercent: 70,
  neighbourDiscountMax: 2,
  focusDiscount: 1,
  resonance: { items: 3, percent: 10 },
};

export const workbench: WorkbenchRules = {
  enabled: true,
  paidUpgrades: true,
  fromChapter: 3,
  offers: 2,
  levelMax: 3,
  moduleSlots: [1, 2, 2, 3, 4],
  moduleCapacity: [5, 7, 8, 9, 10],
  marks: ['wrath', 'gale', 'bastion', 'lore'],
  markBasePrice: 6,
  markedCostPercent: 50,
};

export const battle: BattleRules = {
  attackCharge: 300,
  ticksMax: seconds(90),
  overtime: { fromTick: seconds(45), atkPercent: 5 },
  critPercent: 175,
  beats: { fire: 'wind', wind: 'earth', earth: 'water', water: 'fire' },
  affinityPercent: { weak: 150, neutral: 100, resistant: 70, warded: 40 },
  voidPercent: { dealt: 115, taken: 85 },
  riders: {
    fire: { kind: 'burn', amount: 15 },
    wind: { kind: 'stagger', amount: 25 },
    earth: { kind: 'sunder', amount: 30 },
    water: { kind: 'slow', amount: 20 },
  },
  statusTicks: {
    burn: seconds(3),
    slow: seconds(3),
    sunder: seconds(4),
    stagger: seconds(1.5),
    rally: seconds(3),
  },
  burningHealPercent: 50,
  reductionPercentMax: 80,
  phaseTwo: { hpPercent: 50, atkPercent: 125 },
  echo: { delayTicks: seconds(0.5), sharePercent: 50 },
  chimerasMax: 4,
  summonsMax: 4,
};

export const rewards: RewardRules = {
  spill: { base: 3, rollMax: 2, elitePercent: 140, bossBase: 8, bossPerFloor: 2 },
  specialOchlerPercent: 350,
  bossDropPercent: 60,
  fusionPartnerWeight: 3,
  blessing: { offers: 3, gridPercent: 60, ruinPercent: 20 },
  score: { floor: 1000, ochl: 5, clear: 5000 },
  merit: {
    floor: 12,
    scoreDivisor: 450,
    unclearedPercent: 50,
    base: { plain: 100, elite: 250, boss: 600 },
    localFloorDivisor: 20,
  },
  fatigue: { decay: [2, 3], min: 100, recoveryPerHour: 150 },
  sigils: { clearFactor: 2, firstClearOfDay: 5 },
  floorsWonMin: 3,
};

export const levels: LevelRules = {
  max: 30,
  base: 175,
  exponent: [71, 50],
  slots: [
    { fromLevel: 1, slots: 4 },
    { fromLevel: 6, slots: 6 },
    { fromLevel: 14, slots: 8 },
    { fromLevel: 24, slots: 10 },
  ],
};

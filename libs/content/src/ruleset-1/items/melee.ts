import type { ItemSpec } from '@chaosforge/engine';
import { does, gentle, neighbours, on, onHit, per, self } from '../../kit/effects.js';
import { FRAMES } from './frames.js';
import { weapon } from './make.js';

export const dagger = weapon({
  id: 'dagger',
  rarity: 'common',
  shape: ['#', '#'],
  tags: ['blade'],
  likes: ['blade', 'tool'],
  frame: FRAMES.dagger,
  atk: 8,
  spd: 12,
  style: 'thrown',
  upkeep: 1,
  effects: [per('blade', self('crit', 20))],
});

export const shortSword = weapon({
  id: 'short_sword',
  rarity: 'common',
  shape: ['#', '#', '#'],
  tags: ['blade'],
  likes: ['shield', 'tool'],
  frame: FRAMES.sword,
  atk: 12,
  spd: 9,
  style: 'thrown',
  upkeep: 1,
  effects: [per('armour', self('power', 45))],
});

const stoneMaul = weapon({
  id: 'stone_maul',
  rarity: 'common',
  element: 'earth',
  shape: ['###', '.#.'],
  tags: ['hammer'],
  likes: ['tool', 'armour'],
  frame: FRAMES.maul,
  atk: 20,
  spd: 6,
  style: 'thrown',
  upkeep: 1,
  effects: [per('tool', self('haste', 60)), onHit(2, does('stagger', 'foe', 40))],
});

const flameSabre = weapon({
  id: 'flame_sabre',
  rarity: 'uncommon',
  element: 'fire',
  shape: ['#', '#', '#'],
  tags: ['blade'],
  likes: ['blade', 'gem'],
  frame: FRAMES.sword,
  atk: 12,
  spd: 9,
  style: 'thrown',
  upkeep: 2,
  effects: [onHit(1, does('burn', 'foe', 15)), neighbours('blade', 'power', gentle(45))],
});

const thornWhip = weapon({
  id: 'thorn_whip',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['.##', '##.'],
  tags: ['lash'],
  likes: ['consumable', 'charm'],
  frame: FRAMES.whip,
  atk: 13,
  spd: 10,
  style: 'thrown',
  upkeep: 1,
  effects: [onHit(1, does('poison', 'foe', 9)), per('accessory', self('haste', 45))],
});

const leechFang = weapon({
  id: 'leech_fang',
  rarity: 'uncommon',
  element: 'void',
  shape: ['#', '#'],
  tags: ['blade'],
  likes: ['blade', 'consumable'],
  frame: FRAMES.dagger,
  atk: 9,
  spd: 10,
  style: 'thrown',
  upkeep: 1,
  effects: [self('lifesteal', gentle(25)), per('weapon', self('power', 25))],
});

const zephyrRapier = weapon({
  id: 'zephyr_rapier',
  rarity: 'rare',
  element: 'wind',
  shape: ['#', '#', '#'],
  tags: ['blade'],
  likes: ['blade', 'boots'],
  frame: FRAMES.sword,
  atk: 14,
  spd: 14,
  style: 'thrown',
  upkeep: 2,
  effects: [self('pierce', gentle(30)), neighbours('blade', 'haste', gentle(50))],
});

const tideTrident = weapon({
  id: 'tide_trident',
  rarity: 'rare',
  element: 'water',
  shape: ['###', '.#.', '.#.'],
  tags: ['polearm'],
  likes: ['shield', 'gem'],
  frame: FRAMES.polearm,
  atk: 31,
  spd: 8,
  style: 'thrown',
  upkeep: 2,
  effects: [self('splash', gentle(45)), per('armour', self('haste', 45))],
});

const quakeHammer = weapon({
  id: 'quake_hammer',
  rarity: 'epic',
  element: 'earth',
  shape: ['###', '###', '.#.'],
  tags: ['hammer'],
  likes: ['hammer', 'tool'],
  frame: FRAMES.maul,
  atk: 58,
  spd: 6,
  style: 'thrown',
  upkeep: 3,
  effects: [onHit(2, does('strike', 'foes', 45)), per('any', self('power', 20))],
});

const voidScythe = weapon({
  id: 'void_scythe',
  rarity: 'legendary',
  element: 'void',
  shape: ['###', '..#', '..#'],
  tags: ['blade', 'polearm'],
  likes: ['blade', 'charm'],
  frame: FRAMES.polearm,
  atk: 54,
  spd: 8,
  style: 'thrown',
  aim: 'weakest',
  upkeep: 3,
  effects: [on('kill', does('fury', 'self', 30)), per('accessory', self('crit', 20))],
});

export const melee: readonly ItemSpec[] = [
  dagger,
  shortSword,
  stoneMaul,
  flameSabre,
  thornWhip,
  leechFang,
  zephyrRapier,
  tideTrident,
  quakeHammer,
  voidScythe,
];

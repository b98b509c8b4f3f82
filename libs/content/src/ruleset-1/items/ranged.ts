import type { ItemSpec } from '@chaosforge/engine';
import { does, gentle, neighbours, onHit, per, self } from '../../kit/effects.js';
import { FRAMES } from './frames.js';
import { weapon } from './make.js';

export const sling = weapon({
  id: 'sling',
  rarity: 'common',
  shape: ['##'],
  tags: ['bow'],
  likes: ['tool', 'gem'],
  frame: FRAMES.sling,
  atk: 8,
  spd: 8,
  style: 'shot',
  upkeep: 1,
  effects: [per('gem', self('power', 50))],
});

const huntingBow = weapon({
  id: 'hunting_bow',
  rarity: 'common',
  element: 'wind',
  shape: ['##', '#.'],
  tags: ['bow'],
  likes: ['bow', 'tool'],
  frame: FRAMES.shortbow,
  atk: 11,
  spd: 10,
  style: 'shot',
  aim: 'back',
  upkeep: 1,
  effects: [per('bow', self('haste', 50))],
});

const cinderDarts = weapon({
  id: 'cinder_darts',
  rarity: 'common',
  element: 'fire',
  shape: ['##'],
  tags: ['missile'],
  likes: ['consumable', 'missile'],
  frame: FRAMES.dart,
  atk: 6,
  spd: 15,
  style: 'thrown',
  upkeep: 1,
  effects: [onHit(3, does('burn', 'foe', 35)), per('consumable', self('power', 80))],
});

const galeChakram = weapon({
  id: 'gale_chakram',
  rarity: 'uncommon',
  element: 'wind',
  shape: ['##', '##'],
  tags: ['missile', 'blade'],
  likes: ['missile', 'boots'],
  frame: FRAMES.dart,
  atk: 15,
  spd: 10,
  style: 'thrown',
  upkeep: 1,
  effects: [self('splash', gentle(50)), neighbours('weapon', 'haste', gentle(25))],
});

const siegeCrossbow = weapon({
  id: 'siege_crossbow',
  rarity: 'rare',
  element: 'earth',
  shape: ['###', '.#.'],
  tags: ['bow'],
  likes: ['bow', 'shield'],
  frame: FRAMES.crossbow,
  atk: 30,
  spd: 6,
  style: 'shot',
  upkeep: 2,
  effects: [self('pierce', gentle(50)), neighbours('bow', 'power', gentle(60))],
});

const stormLongbow = weapon({
  id: 'storm_longbow',
  rarity: 'epic',
  element: 'wind',
  shape: ['#', '#', '#', '#'],
  tags: ['bow'],
  likes: ['bow', 'charm'],
  frame: FRAMES.longbow,
  atk: 28,
  spd: 10,
  style: 'shot',
  upkeep: 3,
  effects: [onHit(3, does('strike', 'backFoe', 120)), per('accessory', self('power', 35))],
});

const dragonCannon = weapon({
  id: 'dragon_cannon',
  rarity: 'legendary',
  element: 'fire',
  shape: ['###', '###'],
  tags: ['engine'],
  likes: ['tool', 'consumable'],
  frame: FRAMES.cannon,
  atk: 84,
  spd: 5,
  style: 'shot',
  upkeep: 4,
  effects: [onHit(1, does('burn', 'foes', 10)), per('accessory', self('haste', 45))],
});

export const ranged: readonly ItemSpec[] = [
  sling,
  huntingBow,
  cinderDarts,
  galeChakram,
  siegeCrossbow,
  stormLongbow,
  dragonCannon,
];

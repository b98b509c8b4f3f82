import type { ItemSpec } from '@chaosforge/engine';
import { does, gentle, neighbours, onHit, per, self } from '../../kit/effects.js';
import { FRAMES } from './frames.js';
import { weapon } from './make.js';

export const apprenticeWand = weapon({
  id: 'apprentice_wand',
  rarity: 'common',
  shape: ['#', '#'],
  tags: ['staff'],
  likes: ['gem', 'spell'],
  frame: FRAMES.wand,
  atk: 9,
  spd: 9,
  style: 'cast',
  upkeep: 1,
  effects: [onHit(1, does('mana', 'self', 4)), per('spell', self('haste', 50))],
});

const frostWand = weapon({
  id: 'frost_wand',
  rarity: 'common',
  element: 'water',
  shape: ['#', '#'],
  tags: ['staff', 'spell'],
  likes: ['staff', 'gem'],
  frame: FRAMES.wand,
  atk: 9,
  spd: 8,
  style: 'cast',
  upkeep: 1,
  effects: [onHit(2, does('slow', 'foe', gentle(15))), per('staff', self('power', 45))],
});

const emberStaff = weapon({
  id: 'ember_staff',
  rarity: 'rare',
  element: 'fire',
  shape: ['##', '.#', '.#'],
  tags: ['staff', 'spell'],
  likes: ['spell', 'gem'],
  frame: FRAMES.greatstaff,
  atk: 26,
  spd: 7,
  style: 'cast',
  upkeep: 2,
  effects: [onHit(2, does('strike', 'foes', 30)), neighbours('spell', 'haste', gentle(60))],
});

const hexGrimoire = weapon({
  id: 'hex_grimoire',
  rarity: 'rare',
  element: 'void',
  shape: ['##', '##'],
  tags: ['spell'],
  likes: ['staff', 'charm'],
  frame: FRAMES.grimoire,
  atk: 20,
  spd: 8,
  style: 'cast',
  upkeep: 2,
  effects: [onHit(1, does('sunder', 'foe', gentle(35))), neighbours('staff', 'power', gentle(70))],
});

const glacierTome = weapon({
  id: 'glacier_tome',
  rarity: 'epic',
  element: 'water',
  shape: ['##', '##'],
  tags: ['spell'],
  likes: ['staff', 'gem'],
  frame: FRAMES.grimoire,
  atk: 36,
  spd: 8,
  style: 'cast',
  upkeep: 3,
  effects: [onHit(3, does('slow', 'foes', gentle(25))), per('gem', self('power', 50))],
});

export const magic: readonly ItemSpec[] = [
  apprenticeWand,
  frostWand,
  emberStaff,
  hexGrimoire,
  glacierTome,
];

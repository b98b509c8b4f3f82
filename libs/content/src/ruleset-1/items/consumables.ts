import type { ItemSpec } from '@chaosforge/engine';
import { does, every, seconds, steep, whenWounded } from '../../kit/effects.js';
import { consumable } from './make.js';

const healingPotion = consumable({
  id: 'healing_potion',
  rarity: 'common',
  element: 'water',
  shape: ['#', '#'],
  tags: ['potion'],
  likes: ['potion'],
  upkeep: 0,
  effects: [
    whenWounded(50, does('heal', 'self', [18, 30, 46, 68, 100])),
    whenWounded(50, does('barrier', 'self', [3, 7, 16, 32, 55])),
  ],
});

const fireBomb = consumable({
  id: 'fire_bomb',
  rarity: 'uncommon',
  element: 'fire',
  shape: ['##'],
  tags: ['bomb'],
  likes: ['tool'],
  atk: 16,
  upkeep: 1,
  effects: [every(seconds(5), does('strike', 'foes', 100))],
});

const venomVial = consumable({
  id: 'venom_vial',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['#'],
  tags: ['potion'],
  likes: ['blade', 'lash'],
  atk: 10,
  upkeep: 1,
  effects: [every(seconds(3), does('poison', 'foe', 12))],
});

const smellingSalts = consumable({
  id: 'smelling_salts',
  rarity: 'rare',
  element: 'wind',
  shape: ['#'],
  tags: ['potion'],
  likes: ['armour'],
  upkeep: 1,
  effects: [
    every(seconds(5), does('cleanse', 'self', 0)),
    every(seconds(5), does('rally', 'self', steep(15))),
  ],
});

export const consumables: readonly ItemSpec[] = [healingPotion, fireBomb, venomVial, smellingSalts];

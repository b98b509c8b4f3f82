import type { ItemSpec } from '@chaosforge/engine';
import {
  does,
  every,
  gentle,
  neighbours,
  on,
  seconds,
  self,
  steep,
  ward,
  whenStruck,
  whenWounded,
} from '../../kit/effects.js';
import { armour } from './make.js';

const buckler = armour({
  id: 'buckler',
  rarity: 'uncommon',
  shape: ['##'],
  tags: ['shield'],
  likes: ['blade'],
  positions: ['knight'],
  hp: 15,
  def: 2,
  upkeep: 1,
  effects: [self('intercept', gentle(25)), whenStruck(5, does('barrier', 'self', steep(3)))],
});

const leatherVest = armour({
  id: 'leather_vest',
  rarity: 'common',
  shape: ['##', '##'],
  likes: ['boots', 'shield'],
  slot: 'body',
  hp: 48,
  def: 3,
  upkeep: 1,
  effects: [
    on('start', does('barrier', 'self', steep(14))),
    neighbours('weapon', 'haste', gentle(20)),
  ],
});

const swiftBoots = armour({
  id: 'swift_boots',
  rarity: 'common',
  element: 'wind',
  shape: ['#.', '##'],
  tags: ['boots'],
  likes: ['armour'],
  slot: 'boots',
  hp: 20,
  def: 1,
  upkeep: 1,
  effects: [neighbours('weapon', 'haste', steep(30))],
});

const spikedShield = armour({
  id: 'spiked_shield',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['##', '##'],
  tags: ['shield'],
  likes: ['blade', 'hammer'],
  hp: 35,
  def: 6,
  upkeep: 1,
  effects: [self('intercept', gentle(30)), self('thorns', steep(25))],
});

const mageRobe = armour({
  id: 'mage_robe',
  rarity: 'uncommon',
  element: 'water',
  shape: ['###', '.#.'],
  likes: ['staff', 'spell'],
  slot: 'body',
  hp: 60,
  def: 4,
  upkeep: 1,
  effects: [self('manaRate', steep(30)), neighbours('spell', 'power', steep(50))],
});

const ironGreaves = armour({
  id: 'iron_greaves',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['##'],
  tags: ['boots'],
  likes: ['armour'],
  slot: 'boots',
  hp: 20,
  def: 2,
  upkeep: 1,
  effects: [
    self('tenacity', gentle(35)),
    neighbours('hammer', 'power', steep(60)),
    self('guardThrown', [6, 11, 18, 28, 40]),
  ],
});

const hornedHelm = armour({
  id: 'horned_helm',
  rarity: 'uncommon',
  element: 'fire',
  shape: ['#.#', '###'],
  likes: ['armour', 'hammer'],
  hp: 45,
  def: 4,
  upkeep: 1,
  effects: [
    whenWounded(60, does('rally', 'self', steep(40))),
    neighbours('weapon', 'power', steep(40)),
  ],
});

const towerShield = armour({
  id: 'tower_shield',
  rarity: 'rare',
  element: 'water',
  shape: ['##', '##', '##'],
  tags: ['shield'],
  likes: ['polearm', 'armour'],
  positions: ['knight', 'magnum'],
  hp: 75,
  def: 9,
  upkeep: 2,
  effects: [self('intercept', gentle(50)), every(seconds(4), does('barrier', 'allies', steep(3)))],
});

const plateMail = armour({
  id: 'plate_mail',
  rarity: 'rare',
  shape: ['###', '###'],
  likes: ['shield', 'boots'],
  slot: 'body',
  hp: 110,
  def: 10,
  upkeep: 2,
  effects: [every(seconds(3), does('barrier', 'self', steep(4))), self('guardShot', gentle(20))],
});

const dragonscaleCloak = armour({
  id: 'dragonscale_cloak',
  rarity: 'epic',
  element: 'fire',
  shape: ['.#.', '###'],
  likes: ['armour', 'charm'],
  hp: 105,
  def: 6,
  upkeep: 2,
  effects: [
    ward('fire'),
    self('guardCast', gentle(20)),
    every(seconds(3), does('heal', 'self', steep(4))),
  ],
});

export const armours: readonly ItemSpec[] = [
  buckler,
  leatherVest,
  swiftBoots,
  spikedShield,
  mageRobe,
  ironGreaves,
  hornedHelm,
  towerShield,
  plateMail,
  dragonscaleCloak,
];

import type { ItemSpec } from '@chaosforge/engine';
import {
  does,
  every,
  gentle,
  infuse,
  neighbours,
  on,
  satchel,
  seconds,
  self,
  squad,
  steep,
} from '../../kit/effects.js';
import { accessory } from './make.js';

const whetstone = accessory({
  id: 'whetstone',
  rarity: 'common',
  shape: ['#'],
  tags: ['tool'],
  likes: ['blade', 'hammer'],
  upkeep: 1,
  effects: [neighbours('blade', 'power', steep(40))],
});

const quiver = accessory({
  id: 'quiver',
  rarity: 'common',
  shape: ['#', '#'],
  tags: ['tool'],
  likes: ['bow'],
  upkeep: 1,
  effects: [neighbours('bow', 'haste', steep(70))],
});

const manaCrystal = accessory({
  id: 'mana_crystal',
  rarity: 'common',
  shape: ['#'],
  tags: ['gem'],
  likes: ['staff', 'spell'],
  upkeep: 1,
  effects: [neighbours('staff', 'power', steep(30)), self('manaRate', gentle(15))],
});

const ruby = accessory({
  id: 'ruby',
  rarity: 'uncommon',
  element: 'fire',
  shape: ['#'],
  tags: ['gem'],
  likes: ['weapon'],
  upkeep: 1,
  effects: [infuse('fire'), neighbours('weapon', 'power', steep(20))],
});

const jade = accessory({
  id: 'jade',
  rarity: 'uncommon',
  element: 'wind',
  shape: ['#'],
  tags: ['gem'],
  likes: ['weapon'],
  upkeep: 1,
  effects: [infuse('wind'), neighbours('any', 'haste', steep(14))],
});

const amber = accessory({
  id: 'amber',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['#'],
  tags: ['gem'],
  likes: ['weapon', 'armour'],
  upkeep: 1,
  effects: [infuse('earth'), neighbours('weapon', 'pierce', [20, 34, 52, 74, 100])],
});

const sapphire = accessory({
  id: 'sapphire',
  rarity: 'uncommon',
  element: 'water',
  shape: ['#'],
  tags: ['gem'],
  likes: ['weapon'],
  upkeep: 1,
  effects: [infuse('water'), neighbours('weapon', 'lifesteal', steep(7))],
});

const luckyCoin = accessory({
  id: 'lucky_coin',
  rarity: 'uncommon',
  shape: ['#'],
  tags: ['charm'],
  likes: ['gem'],
  positions: ['ochler'],
  upkeep: 0,
  effects: [self('talent', steep(8)), neighbours('weapon', 'crit', steep(6))],
});

const warDrum = accessory({
  id: 'war_drum',
  rarity: 'rare',
  shape: ['##', '##'],
  tags: ['tool'],
  likes: ['weapon'],
  upkeep: 2,
  effects: [every(seconds(2), does('charge', 'self', steep(70)))],
});

const echoBell = accessory({
  id: 'echo_bell',
  rarity: 'rare',
  element: 'void',
  shape: ['#', '#'],
  tags: ['charm'],
  likes: ['spell', 'staff'],
  positions: ['mage'],
  upkeep: 2,
  effects: [self('echoShare', steep(25)), self('echoTicks', gentle(seconds(3)))],
});

const warBanner = accessory({
  id: 'war_banner',
  rarity: 'epic',
  shape: ['##', '#.', '#.'],
  tags: ['charm'],
  likes: ['armour', 'weapon'],
  upkeep: 3,
  effects: [
    squad(satchel('weapon', 'power', steep(14))),
    on('start', does('rally', 'allies', gentle(20))),
  ],
});

export const accessories: readonly ItemSpec[] = [
  whetstone,
  quiver,
  manaCrystal,
  ruby,
  jade,
  amber,
  sapphire,
  luckyCoin,
  warDrum,
  echoBell,
  warBanner,
];

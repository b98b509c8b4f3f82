import type { FusionSpec, ItemSpec } from '@chaosforge/engine';
import {
  does,
  every,
  infuse,
  neighbours,
  on,
  satchel,
  seconds,
  self,
  squad,
} from '../../kit/effects.js';
import { oopart } from './make.js';

export const magnumCore = oopart({
  id: 'magnum_core',
  rarity: 'rare',
  element: 'void',
  shape: ['##', '##'],
  positions: ['magnum'],
  hp: 30,
  def: 2,
  upkeep: 0,
  effects: [neighbours('weapon', 'power', 35), neighbours('relic', 'potency', 30)],
});

const bronzeOrrery = oopart({
  id: 'bronze_orrery',
  rarity: 'epic',
  shape: ['##'],
  tags: ['clockwork'],
  likes: ['tool'],
  upkeep: 1,
  effects: [neighbours('any', 'haste', 60)],
});

const clayBattery = oopart({
  id: 'clay_battery',
  rarity: 'epic',
  element: 'wind',
  shape: ['#', '#'],
  tags: ['clockwork'],
  likes: ['tool'],
  upkeep: 1,
  effects: [
    on('start', does('charge', 'self', 100)),
    every(seconds(4), does('charge', 'self', 90)),
  ],
});

const perpetualEngine = oopart({
  id: 'perpetual_engine',
  rarity: 'legendary',
  element: 'wind',
  shape: ['##', '#.'],
  tags: ['clockwork'],
  upkeep: 0,
  effects: [
    satchel('any', 'haste', 35),
    neighbours('any', 'haste', 60),
    on('start', does('charge', 'self', 100)),
  ],
});

const quartzLens = oopart({
  id: 'quartz_lens',
  rarity: 'epic',
  shape: ['##'],
  tags: ['optic', 'gem'],
  likes: ['weapon'],
  upkeep: 1,
  effects: [neighbours('weapon', 'pierce', 60), neighbours('weapon', 'crit', 20)],
});

const crystalSkull = oopart({
  id: 'crystal_skull',
  rarity: 'epic',
  element: 'void',
  shape: ['##', '#.'],
  tags: ['optic', 'spell'],
  likes: ['staff'],
  upkeep: 1,
  effects: [
    satchel('any', 'potency', 50),
    self('manaRate', 100),
    neighbours('weapon', 'power', 45),
  ],
});

const oracleEye = oopart({
  id: 'oracle_eye',
  rarity: 'legendary',
  element: 'void',
  shape: ['###'],
  tags: ['optic', 'gem', 'spell'],
  upkeep: 0,
  effects: [
    satchel('weapon', 'pierce', 70),
    neighbours('weapon', 'crit', 50),
    satchel('any', 'potency', 50),
  ],
});

const rustlessPillar = oopart({
  id: 'rustless_pillar',
  rarity: 'epic',
  element: 'earth',
  shape: ['#', '#', '#'],
  tags: ['vessel'],
  likes: ['armour'],
  hp: 90,
  def: 6,
  upkeep: 1,
  effects: [neighbours('any', 'preserve', 1)],
});

const dichroicCup = oopart({
  id: 'dichroic_cup',
  rarity: 'epic',
  element: 'water',
  shape: ['##'],
  tags: ['vessel'],
  likes: ['potion'],
  hp: 45,
  upkeep: 1,
  effects: [neighbours('weapon', 'lifesteal', 40)],
});

const undyingGrail = oopart({
  id: 'undying_grail',
  rarity: 'legendary',
  element: 'water',
  shape: ['##', '.#'],
  tags: ['vessel'],
  hp: 80,
  def: 6,
  upkeep: 0,
  effects: [
    on('fall', does('revive', 'self', 60)),
    satchel('any', 'preserve', 1),
    neighbours('weapon', 'lifesteal', 40),
  ],
});

const skyDisc = oopart({
  id: 'sky_disc',
  rarity: 'epic',
  shape: ['##', '##'],
  tags: ['charm'],
  upkeep: 0,
  effects: [squad(satchel('any', 'thrift', 1)), neighbours('weapon', 'power', 80)],
});

const spiralTablet = oopart({
  id: 'spiral_tablet',
  rarity: 'epic',
  element: 'void',
  shape: ['##'],
  tags: ['spell'],
  likes: ['weapon'],
  upkeep: 1,
  effects: [infuse('void'), neighbours('weapon', 'splash', 50)],
});

export const ooparts: readonly ItemSpec[] = [
  magnumCore,
  bronzeOrrery,
  clayBattery,
  perpetualEngine,
  quartzLens,
  crystalSkull,
  oracleEye,
  rustlessPillar,
  dichroicCup,
  undyingGrail,
  skyDisc,
  spiralTablet,
];

export const fusions: readonly FusionSpec[] = [
  { family: 'clockwork', inputs: [bronzeOrrery.id, clayBattery.id], output: perpetualEngine },
  { family: 'optic', inputs: [quartzLens.id, crystalSkull.id], output: oracleEye },
  { family: 'vessel', inputs: [rustlessPillar.id, dichroicCup.id], output: undyingGrail },
];

import type { ByTier, FittingSpec } from '@chaosforge/engine';
import {
  does,
  every,
  neighbours,
  on,
  onHit,
  per,
  seconds,
  self,
  whenWounded,
} from '../kit/effects.js';

/** A fitting has three levels. */
function levels(first: number, second: number, third: number): ByTier {
  return [first, second, third, third, third];
}

const parts: readonly FittingSpec[] = [
  {
    kind: 'part',
    id: 'serrated_edge',
    rarity: 'uncommon',
    socket: 'edge',
    fits: ['dagger', 'sword', 'polearm', 'dart'],
    effects: [onHit(2, does('poison', 'foe', levels(5, 9, 14)))],
  },
  {
    kind: 'part',
    id: 'razor_edge',
    rarity: 'common',
    socket: 'edge',
    fits: ['dagger', 'sword', 'dart'],
    effects: [self('pierce', levels(25, 45, 70))],
  },
  {
    kind: 'part',
    id: 'basket_guard',
    rarity: 'common',
    socket: 'guard',
    fits: ['sword'],
    effects: [onHit(2, does('barrier', 'self', levels(2, 4, 6)))],
  },
  {
    kind: 'part',
    id: 'wrapped_grip',
    rarity: 'common',
    socket: 'grip',
    fits: [
      'dagger',
      'sword',
      'maul',
      'polearm',
      'whip',
      'shortbow',
      'longbow',
      'wand',
      'greatstaff',
    ],
    effects: [self('haste', levels(12, 22, 36))],
  },
  {
    kind: 'part',
    id: 'leaden_head',
    rarity: 'uncommon',
    socket: 'head',
    fits: ['maul', 'polearm', 'whip', 'cannon'],
    effects: [self('power', levels(22, 40, 65))],
  },
  {
    kind: 'part',
    id: 'silk_string',
    rarity: 'common',
    socket: 'string',
    fits: ['sling', 'shortbow', 'longbow', 'crossbow'],
    effects: [onHit(4, does('strike', 'foe', levels(70, 120, 180)))],
  },
  {
    kind: 'part',
    id: 'hawk_sight',
    rarity: 'uncommon',
    socket: 'sight',
    fits: ['longbow', 'crossbow', 'cannon'],
    effects: [self('crit', levels(15, 27, 42))],
  },
  {
    kind: 'part',
    id: 'prism_focus',
    rarity: 'uncommon',
    socket: 'focus',
    fits: ['wand', 'greatstaff', 'grimoire'],
    effects: [self('splash', levels(35, 55, 80))],
  },
  {
    kind: 'part',
    id: 'runic_binding',
    rarity: 'rare',
    socket: 'binding',
    fits: ['greatstaff', 'grimoire'],
    effects: [
      self('potency', levels(35, 65, 100)),
      self('echoTicks', levels(seconds(1), seconds(2), seconds(3))),
    ],
  },
];

const modules: readonly FittingSpec[] = [
  {
    kind: 'module',
    id: 'fury_rune',
    rarity: 'uncommon',
    fits: ['weapon'],
    costs: [4, 3, 2],
    marks: ['wrath'],
    effects: [self('power', levels(20, 32, 48))],
  },
  {
    kind: 'module',
    id: 'quickening_rune',
    rarity: 'uncommon',
    fits: ['weapon'],
    costs: [4, 3, 2],
    marks: ['gale'],
    effects: [self('haste', levels(18, 30, 45))],
  },
  {
    kind: 'module',
    id: 'thirsting_rune',
    rarity: 'rare',
    fits: ['weapon'],
    costs: [5, 4, 3],
    marks: ['wrath', 'bastion'],
    effects: [self('lifesteal', levels(20, 32, 48))],
  },
  {
    kind: 'module',
    id: 'kindred_rune',
    rarity: 'rare',
    fits: ['weapon'],
    costs: [5, 4, 3],
    marks: ['lore'],
    effects: [per('any', self('power', levels(16, 25, 35)))],
  },
  {
    kind: 'module',
    id: 'aegis_rune',
    rarity: 'common',
    fits: ['armour'],
    costs: [3, 2, 1],
    marks: ['bastion'],
    effects: [on('start', does('barrier', 'self', levels(10, 18, 28)))],
  },
  {
    kind: 'module',
    id: 'mending_rune',
    rarity: 'uncommon',
    fits: ['armour'],
    costs: [4, 3, 2],
    marks: ['bastion', 'lore'],
    effects: [every(seconds(3), does('heal', 'self', levels(3, 5, 8)))],
  },
  {
    kind: 'module',
    id: 'defiance_rune',
    rarity: 'rare',
    fits: ['armour'],
    costs: [5, 4, 3],
    marks: ['bastion'],
    effects: [
      whenWounded(30, does('invulnerable', 'self', levels(seconds(1), seconds(2), seconds(3)))),
    ],
  },
  {
    kind: 'module',
    id: 'chorus_rune',
    rarity: 'uncommon',
    fits: ['weapon', 'armour'],
    costs: [4, 3, 2],
    marks: ['gale', 'lore'],
    effects: [neighbours('weapon', 'haste', levels(14, 25, 40))],
  },
];

export const fittings: readonly FittingSpec[] = [...parts, ...modules];

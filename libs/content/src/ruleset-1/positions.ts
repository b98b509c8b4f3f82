import type { Position, PositionSpec } from '@chaosforge/engine';
import { does, seconds } from '../kit/effects.js';
import { apprenticeWand } from './items/magic.js';
import { dagger, shortSword } from './items/melee.js';
import { magnumCore } from './items/ooparts.js';
import { sling } from './items/ranged.js';

const ordinary = {
  row: 'back',
  body: null,
  skill: null,
  manaAtStart: 0,
  manaPerSecond: 10,
  condenses: false,
  intercepts: false,
  summons: false,
  focusTags: [],
  oopartPercent: 100,
} as const;

export const positions: Readonly<Record<Position, PositionSpec>> = {
  ochler: {
    ...ordinary,
    id: 'ochler',
    hp: 130,
    def: 4,
    starter: sling,
    manaPerSecond: 0,
    condenses: true,
  },
  knight: {
    ...ordinary,
    id: 'knight',
    hp: 220,
    def: 8,
    row: 'front',
    starter: shortSword,
    intercepts: true,
    skill: {
      id: 'stand_fast',
      mana: 60,
      cooldownTicks: seconds(5),
      outcome: does('invulnerable', 'self', seconds(1.5)),
    },
  },
  mage: {
    ...ordinary,
    id: 'mage',
    hp: 110,
    def: 3,
    starter: apprenticeWand,
    manaAtStart: 10,
    focusTags: ['staff', 'spell'],
    skill: {
      id: 'echo',
      mana: 50,
      cooldownTicks: seconds(25),
      outcome: does('echo', 'self', seconds(12)),
    },
  },
  chimera_sage: {
    ...ordinary,
    id: 'chimera_sage',
    hp: 120,
    def: 3,
    starter: apprenticeWand,
    summons: true,
    skill: {
      id: 'soothe',
      mana: 60,
      cooldownTicks: seconds(5),
      outcome: does('heal', 'weakestAlly', 20),
    },
  },
  magnum: {
    ...ordinary,
    id: 'magnum',
    hp: 150,
    def: 5,
    row: 'front',
    starter: dagger,
    body: magnumCore,
    oopartPercent: 150,
    skill: {
      id: 'overdrive',
      mana: 60,
      cooldownTicks: seconds(6),
      outcome: does('rally', 'self', 50),
    },
  },
};

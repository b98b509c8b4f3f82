import type { ArchetypeSpec } from '@chaosforge/engine';
import { does, every, seconds, self } from '../../kit/effects.js';

const melee = { row: 'front', style: 'thrown', aim: 'front', effects: [] } as const;

export const swarm: ArchetypeSpec = { id: 'swarm', hp: 190, atk: 60, def: 50, spd: 150, ...melee };

export const brute: ArchetypeSpec = { id: 'brute', hp: 290, atk: 95, def: 80, spd: 60, ...melee };

export const bulwark: ArchetypeSpec = {
  id: 'bulwark',
  hp: 270,
  atk: 65,
  def: 170,
  spd: 75,
  ...melee,
};

export const stalker: ArchetypeSpec = {
  id: 'stalker',
  hp: 210,
  atk: 65,
  def: 70,
  spd: 100,
  ...melee,
  effects: [self('crit', 20)],
};

export const sniper: ArchetypeSpec = {
  id: 'sniper',
  hp: 180,
  atk: 65,
  def: 60,
  spd: 90,
  row: 'back',
  style: 'shot',
  aim: 'back',
  effects: [],
};

export const caster: ArchetypeSpec = {
  id: 'caster',
  hp: 190,
  atk: 55,
  def: 50,
  spd: 70,
  row: 'back',
  style: 'cast',
  aim: 'front',
  effects: [every(seconds(5), does('strike', 'foes', 70))],
};

export const healer: ArchetypeSpec = {
  id: 'healer',
  hp: 200,
  atk: 50,
  def: 70,
  spd: 80,
  row: 'back',
  style: 'cast',
  aim: 'front',
  effects: [every(seconds(3), does('heal', 'weakestAlly', 10))],
};

export const archetypes: readonly ArchetypeSpec[] = [
  swarm,
  brute,
  bulwark,
  stalker,
  sniper,
  caster,
  healer,
];

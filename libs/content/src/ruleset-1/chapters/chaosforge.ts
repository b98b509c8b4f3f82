import { does, every, jam, onHit, seconds } from '../../kit/effects.js';
import { brute, bulwark, caster, stalker, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const chaosforge = chapter({
  chapter: 10,
  biome: 'chaosforge',
  element: 'void',
  gradePercent: 744,
  stipend: 425,
  referenceWeightPercent: 315,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'chimera_sage', 'magnum'],
  heft: { hp: 522, atk: 146 },
  species: [
    { id: 'living_anvil', archetype: bulwark, element: 'fire', affinities: { fire: 'warded' } },
    { id: 'rift_stalker', archetype: stalker, element: 'void' },
    {
      id: 'chaos_spawn',
      archetype: swarm,
      element: 'void',
      effects: [onHit(1, does('fury', 'self', 4))],
    },
    { id: 'unmade_oracle', archetype: caster, element: 'wind' },
  ],
  gatekeeper: {
    id: 'forge_shade',
    archetype: bulwark,
    element: 'void',
    heft: { hp: 281, atk: 174 },
    skill: 'reforging',
    hardensTo: ['void'],
    effects: [every(seconds(2), does('heal', 'self', 4))],
  },
  lord: {
    id: 'chaos_smith',
    archetype: brute,
    element: 'void',
    heft: { hp: 1187, atk: 263 },
    skill: 'unmaking',
    hardensTo: ['void'],
    effects: [
      every(seconds(4), jam({ by: 'zone', zone: ['#...', '.#..', '..#.', '...#'] }, seconds(1))),
      every(seconds(3), does('fury', 'self', 8)),
    ],
  },
});

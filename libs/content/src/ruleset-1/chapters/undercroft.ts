import { backlash, every, jam, seconds } from '../../kit/effects.js';
import { brute, bulwark, healer, sniper, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const undercroft = chapter({
  chapter: 1,
  biome: 'undercroft',
  element: 'earth',
  gradePercent: 100,
  stipend: 16,
  referenceWeightPercent: 100,
  squad: ['knight', 'ochler', 'mage'],
  heft: { hp: 437, atk: 234 },
  species: [
    { id: 'cave_rat', archetype: swarm, element: 'earth' },
    { id: 'moss_troll', archetype: brute, element: 'earth' },
    { id: 'goblin_slinger', archetype: sniper, element: null },
    { id: 'spore_shaman', archetype: healer, element: 'water' },
  ],
  gatekeeper: {
    id: 'root_warden',
    archetype: bulwark,
    element: 'earth',
    heft: { hp: 167, atk: 358 },
    skill: 'grasping_roots',
    hardensTo: ['wind'],
    effects: [every(seconds(3), jam({ by: 'zone', zone: ['####', '....'] }, seconds(2)))],
  },
  lord: {
    id: 'stone_colossus',
    archetype: brute,
    element: 'earth',
    heft: { hp: 617, atk: 191 },
    skill: 'cave_in',
    hardensTo: ['wind'],
    effects: [
      every(seconds(4), backlash({ by: 'zone', zone: ['....', '....', '....', '####'] }, 16)),
    ],
  },
});

import { does, every, on, seconds, self, summon } from '../../kit/effects.js';
import { brute, bulwark, sniper, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const mines = chapter({
  chapter: 6,
  biome: 'mines',
  element: 'earth',
  gradePercent: 439,
  stipend: 210,
  referenceWeightPercent: 360,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'chimera_sage'],
  heft: { hp: 413, atk: 181 },
  species: [
    { id: 'gem_beetle', archetype: swarm, element: 'earth' },
    { id: 'crystal_crab', archetype: bulwark, element: 'water', effects: [self('thorns', 6)] },
    {
      id: 'kobold_sapper',
      archetype: sniper,
      element: 'fire',
      effects: [on('fall', does('strike', 'foe', 100))],
    },
    { id: 'tunnel_worm', archetype: brute, element: 'earth' },
  ],
  gatekeeper: {
    id: 'geode_golem',
    archetype: bulwark,
    element: 'earth',
    heft: { hp: 193, atk: 171 },
    skill: 'facets',
    hardensTo: ['wind'],
    effects: [self('guardThrown', 45)],
  },
  lord: {
    id: 'burrow_queen',
    archetype: brute,
    element: 'earth',
    heft: { hp: 980, atk: 252 },
    skill: 'brood',
    hardensTo: ['wind'],
    effects: [every(seconds(5), summon('gem_beetle', 1))],
  },
});

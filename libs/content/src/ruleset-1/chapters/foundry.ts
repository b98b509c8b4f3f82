import { backlash, does, every, onHit, seconds, self } from '../../kit/effects.js';
import { brute, bulwark, caster, stalker, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const foundry = chapter({
  chapter: 2,
  biome: 'foundry',
  element: 'fire',
  gradePercent: 169,
  stipend: 75,
  referenceWeightPercent: 300,
  squad: ['knight', 'ochler', 'ochler', 'mage'],
  heft: { hp: 339, atk: 183 },
  species: [
    { id: 'fire_imp', archetype: swarm, element: 'fire' },
    { id: 'slag_golem', archetype: bulwark, element: 'fire' },
    { id: 'bellows_ogre', archetype: brute, element: 'earth' },
    {
      id: 'flame_acolyte',
      archetype: caster,
      element: 'fire',
      effects: [onHit(2, does('burn', 'foe', 15))],
    },
  ],
  gatekeeper: {
    id: 'slag_hound',
    archetype: stalker,
    element: 'fire',
    heft: { hp: 311, atk: 129 },
    skill: 'molten_hide',
    hardensTo: ['water'],
    effects: [self('thorns', 22)],
  },
  lord: {
    id: 'furnace_tyrant',
    archetype: brute,
    element: 'fire',
    heft: { hp: 701, atk: 187 },
    skill: 'overheat',
    hardensTo: ['water'],
    effects: [every(seconds(4), backlash({ by: 'crowded', neighbours: 4 }, 18))],
  },
});

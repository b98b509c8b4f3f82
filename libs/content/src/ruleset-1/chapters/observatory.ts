import { does, every, jam, onHit, seconds, self } from '../../kit/effects.js';
import { brute, bulwark, caster, stalker, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const observatory = chapter({
  chapter: 5,
  biome: 'observatory',
  element: 'void',
  gradePercent: 369,
  stipend: 180,
  referenceWeightPercent: 345,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'magnum'],
  heft: { hp: 420, atk: 157 },
  species: [
    { id: 'null_wisp', archetype: swarm, element: 'void', affinities: { wind: 'weak' } },
    {
      id: 'gazer',
      archetype: caster,
      element: 'void',
      effects: [onHit(1, does('drain', 'foe', 8))],
    },
    { id: 'brass_sentinel', archetype: bulwark, element: 'earth', affinities: { earth: 'warded' } },
    { id: 'comet_hound', archetype: stalker, element: 'fire' },
  ],
  gatekeeper: {
    id: 'blind_astronomer',
    archetype: caster,
    element: 'void',
    heft: { hp: 362, atk: 116 },
    skill: 'eclipse',
    hardensTo: ['void'],
    effects: [self('guardCast', 50), every(seconds(5), does('drain', 'foes', 20))],
  },
  lord: {
    id: 'star_eater',
    archetype: brute,
    element: 'void',
    heft: { hp: 834, atk: 171 },
    skill: 'event_horizon',
    hardensTo: ['void'],
    effects: [every(seconds(3), jam({ by: 'zone', zone: ['...', '.##', '.##'] }, seconds(1)))],
  },
});

import { does, every, jam, onHit, seconds } from '../../kit/effects.js';
import { brute, bulwark, caster, sniper, stalker } from './archetypes.js';
import { chapter } from './make.js';

export const reliquary = chapter({
  chapter: 8,
  biome: 'reliquary',
  element: 'water',
  gradePercent: 587,
  stipend: 280,
  referenceWeightPercent: 375,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'magnum'],
  heft: { hp: 479, atk: 167 },
  species: [
    { id: 'frost_wolf', archetype: stalker, element: 'water' },
    { id: 'yeti', archetype: brute, element: 'water' },
    {
      id: 'ice_wraith',
      archetype: caster,
      element: 'void',
      effects: [onHit(2, does('slow', 'foe', 20))],
    },
    { id: 'hail_owl', archetype: sniper, element: 'wind' },
  ],
  gatekeeper: {
    id: 'rime_knight',
    archetype: bulwark,
    element: 'water',
    heft: { hp: 174, atk: 157 },
    skill: 'frostbitten_steel',
    hardensTo: ['earth'],
    effects: [every(seconds(3), jam({ by: 'tag', tag: 'blade' }, seconds(2)))],
  },
  lord: {
    id: 'glacier_wyrm',
    archetype: brute,
    element: 'water',
    heft: { hp: 850, atk: 249 },
    skill: 'deep_freeze',
    hardensTo: ['earth'],
    effects: [every(seconds(4), jam({ by: 'large', cells: 4 }, seconds(2)))],
  },
});

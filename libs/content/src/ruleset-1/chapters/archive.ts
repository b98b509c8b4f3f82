import { every, jam, seconds } from '../../kit/effects.js';
import { brute, bulwark, caster, healer, stalker } from './archetypes.js';
import { chapter } from './make.js';

export const archive = chapter({
  chapter: 3,
  biome: 'archive',
  element: 'water',
  gradePercent: 234,
  stipend: 95,
  referenceWeightPercent: 365,
  squad: ['knight', 'ochler', 'ochler', 'chimera_sage'],
  heft: { hp: 284, atk: 192 },
  species: [
    { id: 'ink_slime', archetype: bulwark, element: 'water' },
    { id: 'razor_eel', archetype: stalker, element: 'water' },
    { id: 'drowned_scribe', archetype: caster, element: 'void' },
    { id: 'lantern_jelly', archetype: healer, element: 'water' },
  ],
  gatekeeper: {
    id: 'ink_kraken',
    archetype: brute,
    element: 'water',
    heft: { hp: 183, atk: 133 },
    skill: 'blot',
    hardensTo: ['earth'],
    effects: [every(seconds(3), jam({ by: 'tag', tag: 'spell' }, seconds(2)))],
  },
  lord: {
    id: 'tide_librarian',
    archetype: caster,
    element: 'water',
    heft: { hp: 1108, atk: 205 },
    skill: 'undertow',
    hardensTo: ['earth'],
    effects: [every(seconds(3), jam({ by: 'zone', zone: ['#', '#', '#', '#'] }, seconds(2)))],
  },
});

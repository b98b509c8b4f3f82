import { backlash, does, every, on, seconds, self } from '../../kit/effects.js';
import { bulwark, caster, healer, stalker } from './archetypes.js';
import { chapter } from './make.js';

export const cathedral = chapter({
  chapter: 7,
  biome: 'cathedral',
  element: 'fire',
  gradePercent: 512,
  stipend: 245,
  referenceWeightPercent: 370,
  squad: ['knight', 'ochler', 'ochler', 'chimera_sage', 'magnum'],
  heft: { hp: 385, atk: 197 },
  species: [
    { id: 'ash_ghoul', archetype: stalker, element: 'fire', effects: [self('lifesteal', 40)] },
    { id: 'gargoyle', archetype: bulwark, element: 'earth' },
    { id: 'censer_monk', archetype: healer, element: 'fire' },
    { id: 'pyre_witch', archetype: caster, element: 'fire', effects: [self('splash', 35)] },
  ],
  gatekeeper: {
    id: 'cinder_bishop',
    archetype: caster,
    element: 'fire',
    heft: { hp: 547, atk: 137 },
    skill: 'excommunicate',
    hardensTo: ['water'],
    effects: [every(seconds(4), backlash({ by: 'lonely', neighbours: 1 }, 30))],
  },
  lord: {
    id: 'ashen_seraph',
    archetype: stalker,
    element: 'fire',
    heft: { hp: 1185, atk: 239 },
    skill: 'last_rites',
    hardensTo: ['water'],
    effects: [
      on('fall', does('revive', 'self', 35)),
      every(seconds(5), backlash({ by: 'tag', tag: 'accessory' }, 10)),
    ],
  },
});

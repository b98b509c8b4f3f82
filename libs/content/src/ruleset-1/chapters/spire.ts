import { backlash, does, every, jam, on, seconds, self } from '../../kit/effects.js';
import { brute, caster, healer, sniper, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const spire = chapter({
  chapter: 9,
  biome: 'spire',
  element: 'wind',
  gradePercent: 664,
  stipend: 315,
  referenceWeightPercent: 375,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'chimera_sage'],
  heft: { hp: 482, atk: 174 },
  species: [
    { id: 'spark_swarm', archetype: swarm, element: 'wind' },
    { id: 'thunder_giant', archetype: brute, element: 'wind' },
    {
      id: 'storm_caller',
      archetype: healer,
      element: 'water',
      effects: [on('start', does('rally', 'allies', 20))],
    },
    { id: 'sky_lancer', archetype: sniper, element: 'wind', effects: [self('pierce', 40)] },
  ],
  gatekeeper: {
    id: 'thunder_djinn',
    archetype: caster,
    element: 'wind',
    heft: { hp: 523, atk: 129 },
    skill: 'lightning_rod',
    hardensTo: ['fire'],
    effects: [every(seconds(4), backlash({ by: 'tag', tag: 'armour' }, 25))],
  },
  lord: {
    id: 'sky_leviathan',
    archetype: brute,
    element: 'wind',
    heft: { hp: 1117, atk: 237 },
    skill: 'maelstrom',
    hardensTo: ['fire'],
    effects: [
      every(seconds(4), jam({ by: 'zone', zone: ['#..#', '....', '....', '#..#'] }, seconds(2))),
    ],
  },
});

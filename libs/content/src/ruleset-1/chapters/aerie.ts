import { backlash, does, every, onHit, seconds, self } from '../../kit/effects.js';
import { brute, healer, sniper, stalker, swarm } from './archetypes.js';
import { chapter } from './make.js';

export const aerie = chapter({
  chapter: 4,
  biome: 'aerie',
  element: 'wind',
  gradePercent: 301,
  stipend: 150,
  referenceWeightPercent: 325,
  squad: ['knight', 'ochler', 'ochler', 'mage', 'chimera_sage'],
  heft: { hp: 441, atk: 170 },
  species: [
    { id: 'gust_bat', archetype: swarm, element: 'wind' },
    { id: 'harpy_archer', archetype: sniper, element: 'wind' },
    {
      id: 'cliff_ram',
      archetype: brute,
      element: 'earth',
      effects: [onHit(2, does('stagger', 'foe', 30))],
    },
    { id: 'cloud_sprite', archetype: healer, element: 'wind' },
  ],
  gatekeeper: {
    id: 'harpy_matron',
    archetype: sniper,
    element: 'wind',
    heft: { hp: 495, atk: 120 },
    skill: 'crosswind',
    hardensTo: ['fire'],
    effects: [self('guardShot', 50)],
  },
  lord: {
    id: 'storm_roc',
    archetype: stalker,
    element: 'wind',
    heft: { hp: 1317, atk: 179 },
    skill: 'scatter',
    hardensTo: ['fire'],
    effects: [every(seconds(4), backlash({ by: 'small', cells: 1 }, 18))],
  },
});

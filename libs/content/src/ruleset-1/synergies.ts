import type { SynergySpec } from '@chaosforge/engine';
import { does, on, satchel, self } from '../kit/effects.js';

export const synergies: readonly SynergySpec[] = [
  {
    id: 'blade_wall',
    tags: ['blade', 'shield'],
    links: 1,
    effects: [self('def', 3), satchel('blade', 'power', 25)],
  },
  {
    id: 'arcane_focus',
    tags: ['staff', 'gem'],
    links: 2,
    effects: [self('manaRate', 40), satchel('staff', 'power', 45)],
  },
  { id: 'twin_fangs', tags: ['blade', 'blade'], links: 2, effects: [satchel('blade', 'crit', 20)] },
  { id: 'volley', tags: ['bow', 'bow'], links: 2, effects: [satchel('bow', 'splash', 45)] },
  {
    id: 'forgemaster',
    tags: ['hammer', 'tool'],
    links: 1,
    effects: [satchel('hammer', 'pierce', 50), self('hp', 20)],
  },
  {
    id: 'spellblade',
    tags: ['blade', 'spell'],
    links: 2,
    effects: [satchel('weapon', 'haste', 35)],
  },
  {
    id: 'ironclad',
    tags: ['armour', 'armour'],
    links: 2,
    effects: [self('hp', 50), self('thorns', 10)],
  },
  {
    id: 'alchemy',
    tags: ['consumable', 'gem'],
    links: 1,
    effects: [satchel('any', 'potency', 35)],
  },
  { id: 'menagerie', tags: ['orb', 'orb'], links: 2, effects: [self('chimeraPower', 50)] },
  {
    id: 'skirmisher',
    tags: ['boots', 'bow'],
    links: 1,
    effects: [on('start', does('rally', 'self', 60))],
  },
];

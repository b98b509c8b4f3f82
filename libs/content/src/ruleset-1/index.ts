import type { Ruleset } from '@chaosforge/engine';
import { blessings, ruins } from './blessings.js';
import { campaign } from './campaign.js';
import { archetypes } from './chapters/archetypes.js';
import { chapters } from './chapters/index.js';
import * as figures from './figures.js';
import { fittings } from './fittings.js';
import { accessories } from './items/accessories.js';
import { armours } from './items/armour.js';
import { consumables } from './items/consumables.js';
import { magic } from './items/magic.js';
import { melee } from './items/melee.js';
import { fusions, ooparts } from './items/ooparts.js';
import { orbs } from './items/orbs.js';
import { ranged } from './items/ranged.js';
import { positions } from './positions.js';
import { synergies } from './synergies.js';

export const ruleset1: Ruleset = {
  id: 1,
  ...figures,
  campaign,
  chapters,
  positions,
  items: [melee, ranged, magic, armours, accessories, consumables, ooparts, orbs].flat(),
  fusions,
  fittings,
  synergies,
  archetypes,
  monsters: chapters.flatMap(({ species, encounters }) => [
    ...species,
    ...encounters.flat().filter((place) => typeof place !== 'string'),
  ]),
  blessings,
  ruins,
};

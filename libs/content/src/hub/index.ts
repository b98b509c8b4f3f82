import { cosmetics, cosmeticSets } from './cosmetics.js';
import { crafting } from './crafting.js';
import * as economy from './economy.js';
import { achievements, quests } from './goals.js';
import type { HubRules } from './types.js';

export const hubRules: HubRules = {
  ...economy,
  quests,
  achievements,
  cosmeticSets,
  cosmetics,
  crafting,
};

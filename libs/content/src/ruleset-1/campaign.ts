import type { CampaignRules } from '@chaosforge/engine';
import { does, on, onHit, self } from '../kit/effects.js';

export const campaign: CampaignRules = {
  mightPercent: [110, 114, 118, 110, 107, 106, 111, 124, 124, 118],
  depthPercent: [125, 165, 210],
  firstTrialFloors: 3,
  firstTrialMightPercent: 70,
  depthsChapters: 3,
  talentPercentMax: 250,
  carryMax: 1000,
  blessings: ['free_merge', 'deep_pockets', 'loose_seams'],
  orbsMax: 2,
  traits: [
    { id: 'fierce', effects: [self('crit', 20)] },
    { id: 'swift', effects: [self('haste', 15)] },
    { id: 'thorned', effects: [self('thorns', 40)] },
    { id: 'thirsting', effects: [self('lifesteal', 25)] },
    { id: 'shelled', effects: [on('start', does('barrier', 'self', 25))] },
    { id: 'venomous', effects: [onHit(1, does('poison', 'foe', 6))] },
  ],
  traitsMax: 3,
  poemBonusPercentMax: 20,
};

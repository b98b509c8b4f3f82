import type { Ruleset } from '@chaosforge/engine';
import { revised } from '../kit/revision.js';
import { ruleset1 } from '../ruleset-1/index.js';

export const ruleset2: Ruleset = revised(ruleset1, {
  id: 2,
  separateDice: true,
  finalSale: true,
  ranksByFloors: true,
  commonSecrets: true,
  foldsSeeds: true,
  practiceKeepsDepth: true,
  // The final sale pays for a full roster sooner, so the Campaign needs mightier monsters.
  campaign: { mightPercent: [113, 114, 127, 112, 114, 116, 113, 124, 124, 120] },
});

import { aRun, currentRuleset as rules, pieceOf } from '@chaosforge/content/test-support';
import { craftedSpecOf } from '../src/index.js';

const commonOrbs = rules.items.filter(({ chimera, rarity }) => chimera && rarity === 'common');

it.each(commonOrbs)('applies a poem to $id with the grade, and rounds once', ({ id, atk }) => {
  for (const { chapter, gradePercent } of rules.chapters) {
    const orb = craftedSpecOf(rules, { base: id, tier: 1, traits: [], bonusPercent: 10 });
    const squad = [{ position: 'chimera_sage', items: [orb] }];
    const run = aRun({ rules, floor: chapter * 10, squad });
    expect(pieceOf(run, 1).atk).toBe(Math.floor((atk * 110 * gradePercent) / 10_000));
  }
});

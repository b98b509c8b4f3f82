import * as content from '@chaosforge/content';
import { jest } from '@jest/globals';

// A release that adds a ruleset changes just these three exports. In this one, monsters spill more.
const ruleset1 = content.rulesetOf(1);
const { rewards } = ruleset1;
const spill = { ...rewards.spill, base: rewards.spill.base * 2 };
const rulesets = [ruleset1, { ...ruleset1, id: 2, rewards: { ...rewards, spill } }];
jest.unstable_mockModule('@chaosforge/content', () => ({
  ...content,
  rulesets,
  currentRuleset: rulesets[1],
  rulesetOf: (id) => rulesets.find((rules) => rules.id === id),
}));

await import('./next-ruleset.cases.js');

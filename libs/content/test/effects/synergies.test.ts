import { kitsOf } from '@chaosforge/engine';
import { currentRuleset } from '../../src/index.js';
import { grants, spreads, testClaims } from '../support/claims.js';
import { anItem, rulesWith, times } from '../support/fixtures.js';
import { aRun } from '../support/runs.js';
import { acts, givesMana } from '../support/scenes.js';

const table = {
  blade_wall: [['blade', 'shield'], grants('def'), spreads('power', 'blade')],
  arcane_focus: [['staff', 'gem'], givesMana, spreads('power', 'staff')],
  twin_fangs: [['blade', 'blade'], spreads('crit', 'blade')],
  volley: [['bow', 'bow'], spreads('splash', 'bow')],
  forgemaster: [['hammer', 'tool'], spreads('pierce', 'hammer'), grants('hp')],
  spellblade: [['blade', 'spell'], spreads('haste', 'weapon')],
  ironclad: [['armour', 'armour'], grants('hp'), grants('thorns')],
  alchemy: [['consumable', 'gem'], spreads('potency', 'any')],
  menagerie: [['orb', 'orb'], grants('chimeraPower')],
  skirmisher: [['boots', 'bow'], acts('rallies', 'itself', 'at the start')],
};

/** Items that make this many links when they lie in a row. */
const chainOf = (id, links) =>
  times(links + 1, (place) => anItem({ tags: [table[id][0][place % 2]] }));

describe('synergies', () => {
  const { synergies } = currentRuleset;
  const claims = Object.entries(table).map(([id, [, ...effects]]) => [id, effects]);
  testClaims(synergies, Object.fromEntries(claims), (synergy) => ({
    spec: anItem(),
    company: chainOf(synergy.id, synergy.links),
    prepare: (run) => ({ ...run, rules: rulesWith({ synergies: [synergy] }, run.rules) }),
  }));

  it.each(synergies)(
    '$id forms with enough links between neighbours, and not before',
    ({ id, links }) => {
      const formed = (items) =>
        kitsOf(aRun({ rules: currentRuleset, items }))[0].synergies.map((synergy) => synergy.id);
      const apart = chainOf(id, links).map((spec, place) => ({ spec, x: place, y: place }));
      expect(formed(chainOf(id, links))).toEqual([id]);
      expect(formed(chainOf(id, links - 1))).toEqual([]);
      expect(formed(apart)).toEqual([]);
    },
  );
});

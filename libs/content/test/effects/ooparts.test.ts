import { currentRuleset } from '../../src/index.js';
import { infuses, lends, protects, spreads, testClaims } from '../support/claims.js';
import { acts, charges, givesMana } from '../support/scenes.js';

const table = {
  magnum_core: [protects, lends('power', 'weapon'), lends('potency', 'relic')],
  bronze_orrery: [lends('haste', 'any')],
  clay_battery: [charges('at the start'), charges('again and again')],
  perpetual_engine: [spreads('haste', 'any'), lends('haste', 'any'), charges('at the start')],
  quartz_lens: [lends('pierce', 'weapon'), lends('crit', 'weapon')],
  crystal_skull: [spreads('potency', 'any'), givesMana, lends('power', 'weapon')],
  oracle_eye: [spreads('pierce', 'weapon'), lends('crit', 'weapon'), spreads('potency', 'any')],
  rustless_pillar: [protects, lends('preserve', 'any')],
  dichroic_cup: [protects, lends('lifesteal', 'weapon')],
  undying_grail: [
    protects,
    acts('revives', 'itself', 'when pressed'),
    spreads('preserve', 'any'),
    lends('lifesteal', 'weapon'),
  ],
  sky_disc: [spreads('thrift', 'any', 'squad'), lends('power', 'weapon')],
  spiral_tablet: [infuses('void'), lends('splash', 'weapon')],
};

describe('ooparts', () => {
  const ooparts = currentRuleset.items.filter(({ origin }) => origin === 'oopart');
  testClaims(ooparts, table, (spec) => ({ spec }));
});

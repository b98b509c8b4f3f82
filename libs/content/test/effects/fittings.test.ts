import { currentRuleset } from '../../src/index.js';
import { gains, grants, has, lends, testClaims } from '../support/claims.js';
import { aWeapon } from '../support/fixtures.js';
import { acts } from '../support/scenes.js';

const table = {
  serrated_edge: [acts('poisons', 'a foe')],
  razor_edge: [has('pierce')],
  basket_guard: [acts('shields', 'itself')],
  wrapped_grip: [has('haste')],
  leaden_head: [has('power')],
  silk_string: [acts('strikes', 'a foe')],
  hawk_sight: [has('crit')],
  prism_focus: [acts('splashes', 'a foe')],
  runic_binding: [has('potency'), grants('echoTicks')],
  fury_rune: [has('power')],
  quickening_rune: [has('haste')],
  thirsting_rune: [acts('heals', 'itself', 'when pressed')],
  kindred_rune: [gains('power', 'any')],
  aegis_rune: [acts('shields', 'itself', 'at the start')],
  mending_rune: [acts('heals', 'itself', 'when pressed')],
  defiance_rune: [acts('makes invulnerable', 'itself', 'when pressed')],
  chorus_rune: [lends('haste', 'weapon')],
};

describe('parts and modules', () => {
  testClaims(currentRuleset.fittings, table, (spec) => ({
    spec: aWeapon(),
    goods: { fittings: [{ uid: 50, spec, tier: 1, paid: 0 }] },
  }));
});

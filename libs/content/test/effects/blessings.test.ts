import { findItem, kitsOf } from '@chaosforge/engine';
import { currentRuleset } from '../../src/index.js';
import { gains, grants, protects, spreads, testClaims } from '../support/claims.js';
import { aWeapon, anItem, times } from '../support/fixtures.js';
import { aRun, attempt, blessed } from '../support/runs.js';
import { acts } from '../support/scenes.js';

const before = aRun({ items: [{ spec: anItem(), wear: 1, scars: 1 }] });

/** What a run has gained or lost since `before`, in words. */
function changesIn(after) {
  const [gift] = after.stash;
  const { wear, scars } = findItem(after, 1);
  const changes = {
    ...after.favours,
    stash: after.stashSlots > before.stashSlots,
    ochl: after.reserve > before.reserve,
    toll: after.reserve < before.reserve,
    mending: wear + scars === 0,
    wear: wear > 1,
    frailty: kitsOf(after)[0].hpMax < 1000,
    [gift?.spec.origin === 'artifact' ? `${gift.spec.rarity} artifact` : 'oopart']: gift,
  };
  return Object.keys(changes).filter((name) => changes[name]);
}

const gives = (...changes) => ({
  says: `gives ${changes.join(' and ')}`,
  check: ({ prepare }) => expect(changesIn(prepare(before))).toEqual(changes),
});

const exactly = (count, favour) => ({
  says: `gives exactly ${count} free ${favour}`,
  check: ({ prepare }) => expect(prepare(before).favours[favour]).toBe(count),
});

describe('blessings', () => {
  const table = {
    free_merge: [exactly(1, 'merges')],
    deep_pockets: [gives('cells', 'stash')],
    loose_seams: [gives('cells')],
    tinkers_touch: [gives('cells', 'mending')],
    lost_and_found: [gives('rare artifact')],
    close_ranks: [gains('power', 'any')],
    room_to_swing: [gains('haste', 'empty')],
    gem_setter: [gains('crit', 'gem')],
    shield_arm: [gains('haste', 'armour')],
    vigour: [protects],
    iron_skin: [grants('defPercent')],
    keen_edges: [spreads('power', 'weapon', 'squad')],
    quickening: [spreads('haste', 'any', 'squad')],
    dawn_ward: [acts('shields', 'itself', 'at the start')],
    heavy_purse: [gives('ochl')],
    merchants_favour: [gives('rerolls', 'ochl')],
    long_echo: [grants('echoTicks')],
    loud_echo: [grants('echoShare')],
    out_of_time: [gives('oopart')],
    another_row: [exactly(1, 'rows')],
    twin_forges: [exactly(2, 'merges')],
    masterwork: [gives('legendary artifact')],
  };
  testClaims(currentRuleset.blessings, table, (blessing) => ({
    spec: aWeapon(),
    prepare: (run) => blessed(run, blessing),
  }));
});

describe('ruins', () => {
  const endsIn = (...fates) => ({
    says: `ends in ${fates.join(' or ')}, each as often as it says`,
    check(ruin) {
      const offered = { ...before, phase: 'blessing', choices: [ruin] };
      const dares = times(400, (seed) => attempt(offered, { type: 'bless', choice: 0 }, seed));
      for (const [fate, change] of fates.entries()) {
        const met = dares.filter(({ events }) => events[0].fate === fate);
        expect(new Set(met.map(({ state }) => changesIn(state).join()))).toEqual(new Set([change]));
        expect(Math.abs(met.length / 4 - ruin.fates[fate].percent)).toBeLessThan(8);
      }
    },
  });
  const table = {
    sealed_vault: [endsIn('oopart', 'toll')],
    cold_forge: [endsIn('merges', 'wear')],
    whispering_well: [endsIn('oopart', 'ochl', 'frailty')],
  };
  testClaims(currentRuleset.ruins, table, (ruin) => ruin);
});

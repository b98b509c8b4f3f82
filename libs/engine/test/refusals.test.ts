import {
  anItem,
  anOopart,
  aRun,
  aWeapon,
  fight,
  keyOf,
  lab,
  rulesWith,
} from '@chaosforge/content/test-support';
import { REFUSALS, step } from '../src/index.js';

const pebble = anItem();
const boots = anItem({ slot: 'boots' });
const sword = aWeapon({ frame: { classes: ['melee', 'blade', 'sword'], sockets: ['edge'] } });
const edge = { kind: 'part', socket: 'edge', fits: ['sword'], effects: [] };
const rune = { kind: 'module', fits: ['weapon'], costs: [1], marks: [], effects: [] };

const to = (x) => ({ member: 0, x, y: 0, turns: 0 });
const holding = (spec, changes = {}) => ({ items: [{ spec, ...changes }] });
const fitted = (spec) => ({ fittings: [{ uid: 50, spec, tier: 1, paid: 0 }] });
const bench = (gear, spec = rune, workbench = {}) => ({
  rules: rulesWith({ workbench: { marks: ['gale'], ...workbench } }),
  floor: 21,
  ...holding(sword, gear),
  stash: [spec],
});
const attach = { type: 'attach', fitting: 2, gear: 1 };
const mark = { type: 'mark', gear: 1, mark: 'gale' };
const promote = { type: 'promote', item: 1 };

const CASES = {
  'run-ended': [{ phase: 'ended' }, { type: 'retreat' }],
  'wrong-phase': [{ phase: 'blessing' }, fight],
  'no-such-offer': [{}, { type: 'lock', offer: 0, locked: true }],
  'no-such-item': [{}, { type: 'sell', item: 9 }],
  'no-such-member': [{}, { type: 'row', member: 1, row: 'front' }],
  'no-such-choice': [{ phase: 'blessing' }, { type: 'bless', choice: 3 }],
  'not-enough-ochl': [{ reserve: 0 }, { type: 'reroll' }],
  'upkeep-unpaid': [{ reserve: 0, ...holding(anItem({ upkeep: 1 })) }, fight],
  'stash-full': [
    { stashSlots: 0, ...holding(pebble) },
    { type: 'move', item: 1 },
  ],
  'out-of-satchel': [{ offers: [pebble] }, { type: 'buy', offer: 0, to: to(4) }],
  'cell-occupied': [
    { items: [pebble, pebble] },
    { type: 'pack', member: 0, items: [1, 2].map((item) => ({ item, x: 0, y: 0, turns: 0 })) },
  ],
  'wrong-position': [
    { offers: [anItem({ positions: ['mage'] })] },
    { type: 'buy', offer: 0, to: to(0) },
  ],
  'slot-taken': [
    { items: [boots], offers: [boots] },
    { type: 'buy', offer: 0, to: to(1) },
  ],
  'item-fixed': [
    { squad: [{ position: 'magnum', items: [lab.positions.magnum.body] }] },
    { type: 'sell', item: 1 },
  ],
  'not-twins': [
    { items: [pebble], offers: [boots] },
    { type: 'buyMerge', offer: 0, into: 1 },
  ],
  'not-mergeable': [holding(anOopart()), promote],
  'item-broken': [holding(pebble, { wear: 4 }), promote],
  'top-tier': [holding(pebble, { tier: 5 }), promote],
  'no-recipe': [{ items: [anOopart(), anOopart()] }, { type: 'fuse', item: 1, into: 2 }],
  'no-favour': [{}, { type: 'addRow', member: 0 }],
  'not-worn': [holding(pebble), { type: 'repair', item: 1 }],
  'not-broken': [holding(pebble, { wear: 3 }), { type: 'replace', item: 1 }],
  'cell-unavailable': [{}, { type: 'buyCell', member: 0, x: 5, y: 4 }],
  'workbench-closed': [{ ...bench({}), floor: 20 }, attach],
  'upgrades-closed': [
    bench(fitted(rune), rune, { paidUpgrades: false }),
    { type: 'upgrade', fitting: 50, copy: 2 },
  ],
  'does-not-fit': [bench({}), { type: 'move', item: 2, to: to(2) }],
  'socket-taken': [bench(fitted(edge), edge), attach],
  'module-repeated': [bench(fitted(rune)), attach],
  'module-slots-full': [bench({}, rune, { moduleSlots: [0] }), attach],
  'over-capacity': [bench({}, rune, { moduleCapacity: [0] }), attach],
  'not-top-tier': [bench({}), mark],
  'no-such-mark': [bench({ tier: 5 }), { ...mark, mark: 'luck' }],
  'mark-repeated': [bench({ tier: 5, marks: ['gale'] }), mark],
};

it.each(REFUSALS)('refuses with %s, changing nothing and telling no listener', (refusal) => {
  const [setup, action] = CASES[refusal];
  const run = aRun(setup);
  const snapshot = () => JSON.stringify({ ...run, rules: null });
  const before = snapshot();
  const events = [];
  const outcome = step(run, action, keyOf(0), (event) => events.push(event));
  expect([outcome.ok, outcome.refusal]).toEqual([false, refusal]);
  expect([snapshot(), events]).toEqual([before, []]);
});

import {
  aMonster,
  aRun,
  attempt,
  blessed,
  byId,
  fight,
  lab,
  realItem,
  rulesWith,
  slayer,
  times,
} from '@chaosforge/content/test-support';

const rat = aMonster({ hp: 30 });

function winsOver(foe, count, position = 'mage') {
  const run = aRun({ squad: [{ position, items: [slayer] }], foes: [foe] });
  return times(count, (seed) => attempt(run, fight, seed).state);
}

const choicesIn = (wins) => wins.flatMap(({ choices }) => choices);
const afterRats = winsOver(rat, 1500);
const afterBosses = winsOver({ spec: rat, tier: 'boss' }, 100);

it('offers three different choices after every floor', () => {
  const sizes = [...afterRats, ...afterBosses].map(({ choices }) => new Set(choices).size);
  expect(new Set(sizes)).toEqual(new Set([3]));
});

it('offers 60% that change the grid and 40% that give stats or Ochl', () => {
  const blessings = choicesIn(afterRats).filter(({ kind }) => kind === 'blessing');
  const shareOf = (pool) =>
    blessings.filter((spec) => spec.pool === pool).length / blessings.length;
  expect(Math.abs(shareOf('grid') - 0.6)).toBeLessThan(0.025);
  expect(shareOf('rare')).toBe(0);
});

it('offers only the rare pool after a boss: an oopart, a row, two free merges', () => {
  const choices = choicesIn(afterBosses);
  expect(new Set(choices.map(({ pool }) => pool))).toEqual(new Set(['rare']));
  expect(choices.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['out_of_time', 'another_row', 'twin_forges']),
  );
});

it('can offer every blessing and every ruin', () => {
  const offered = new Set(choicesIn([...afterRats, ...afterBosses]));
  expect([...lab.blessings, ...lab.ruins].filter((spec) => !offered.has(spec))).toEqual([]);
});

it('sometimes offers one ruin in a blessing’s place', () => {
  const ruins = afterRats.map(
    ({ choices }) => choices.filter(({ kind }) => kind === 'ruin').length,
  );
  const percent = (100 * ruins.filter(Boolean).length) / ruins.length;
  expect(Math.max(...ruins)).toBe(1);
  expect(Math.abs(percent - lab.rewards.blessing.ruinPercent)).toBeLessThan(4);
});

it('offers nothing for Echo to a squad with no mage', () => {
  const ids = choicesIn(winsOver(rat, 150, 'knight')).map(({ id }) => id);
  expect(ids.filter((id) => id.endsWith('_echo'))).toEqual([]);
});

it('lets bosses, and no other monster, drop an oopart', () => {
  const dropsIn = (wins) =>
    new Set(wins.flatMap(({ stash }) => stash.map(({ spec }) => spec.origin)));
  expect(dropsIn(afterBosses)).toEqual(new Set(['oopart']));
  expect(dropsIn(afterRats)).toEqual(new Set());
});

it('gives every oopart but bodies and fusions before it repeats one, even to a full stash', () => {
  let run = aRun({ stashSlots: 0 });
  for (let gift = 0; gift < 8; gift++) run = blessed(run, byId(lab.blessings, 'out_of_time'), gift);
  const ids = run.stash.map(({ spec }) => spec.id);
  expect(new Set(ids).size).toBe(8);
  for (const made of ['magnum_core', 'perpetual_engine', 'oracle_eye', 'undying_grail']) {
    expect(ids).not.toContain(made);
  }
});

it('leans toward the oopart that completes a fusion', () => {
  const rules = rulesWith({ rewards: { fusionPartnerWeight: 6 } });
  const run = aRun({ rules, items: [realItem('clay_battery')] });
  const gifts = times(
    400,
    (seed) => blessed(run, byId(lab.blessings, 'out_of_time'), seed).stash[0],
  );
  // It weighs as much as the six others together.
  expect(gifts.filter(({ spec }) => spec.id === 'bronze_orrery').length / 400).toBeCloseTo(
    0.5,
    0.8,
  );
});

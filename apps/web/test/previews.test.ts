import { currentRuleset as rules } from '@chaosforge/content';
import {
  TIER_MAX,
  cellAt,
  cellCostOf,
  durabilityMaxOf,
  findGoods,
  goodsOf,
  haloOf,
  isItem,
  kitsOf,
  markCostOf,
  newGoods,
  pointsOf,
  priceOf,
  squadUpkeepOf,
  type RunState,
} from '@chaosforge/engine';
import fc from 'fast-check';
import { displacedAt, heldIn, partnersOf, spotOf, joinActionsOf } from '@/play/packing/hand';
import { optionsFor, repairsOf } from '@/play/packing/options';
import { dryRun } from '@/run-view/consequences';
import {
  figuresOf,
  holderOf,
  kitDamagePerSecond,
  itemContextOf,
  shownChange,
  shownFigure,
} from '@/run-view/figures';
import { candidatesFor, gearOf, ownedFittingsOf } from '@/run-view/workbench/inventory';
import { aRun } from './a-run';
import { aTable } from './a-table';

type Table = ReturnType<typeof aTable>;
/** Picks one of a list, by the test's own dice. */
type Choose = <Thing>(things: readonly Thing[]) => Thing;

const specOf = (id: string) => rules.items.find((item) => item.id === id);
const OPENINGS = [1, 3, 6].map((chapter) => aRun({ chapter }).state);
const STEPS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** A shop and a stash dealt from a few wares, so that twins, recipes and fittings meet. */
function dealt(choose: Choose): RunState {
  const opening = choose(OPENINGS);
  const wares = [
    choose(rules.items),
    choose(rules.items),
    specOf('short_sword'),
    choose(rules.fittings),
    choose(rules.fittings),
    ...choose(rules.fusions).inputs.map(specOf),
  ];
  const stash = Array.from({ length: 6 }, (_, place) => {
    const spec = choose(wares);
    const tier = choose(spec.kind === 'item' ? [1, 1, 1, 2, TIER_MAX] : [1, 2]);
    const goods = newGoods(opening.nextUid + place, spec, tier, 9);
    if (!isItem(goods)) return goods;
    return { ...goods, wear: Math.min(choose([0, 0, 1, 99]), durabilityMaxOf(goods) ?? 0) };
  });
  return {
    ...opening,
    stash,
    stashSlots: choose([6, 12, 12]),
    nextUid: opening.nextUid + stash.length,
    reserve: choose([4, 900, 900]),
    favours: { ...opening.favours, merges: choose([0, 1]) },
    offers: opening.offers.map(() => ({ spec: choose(wares), tier: 1, locked: false })),
  };
}

const gripsIn = (state: RunState) => [
  ...state.offers.flatMap((on, offer) => (on ? [{ offer }] : [])),
  ...goodsOf(state).map(({ uid }) => ({ uid })),
];

/** The cells that a press can reach. On the others it lands on the item that lies there. */
const bareCellsIn = ({ members }: RunState) =>
  members.flatMap(({ cells, satchel }, member) =>
    pointsOf(satchel.reduce((bare, placed) => bare & ~placed.cells, cells)).map((point) => ({
      at: 'cell',
      member,
      point,
    })),
  );

/** The figures under each satchel, and the upkeep in the top bar. */
const figuresIn = (state: RunState) => [
  ...kitsOf(state).flatMap((kit) => [
    kit.hpMax,
    kit.def,
    kitDamagePerSecond(itemContextOf(state), kit),
  ]),
  squadUpkeepOf(state),
];

/** Reads all that the table shows of the hand, lets go, and holds the result to it. */
function expectAsShown(table: Table, letGo: () => void) {
  const [before, shown, { hand }] = [table.state(), table.shown(), table.store.get()];
  const held = heldIn(before, hand.source);
  letGo();
  const { proposal } = table.store.get();
  if (proposal)
    table.store.play(joinActionsOf(before, proposal.source, findGoods(before, proposal.into)));
  const after = table.state();
  const { ghost, preview, saleValue } = shown;

  if (ghost?.refused) expect(after).toBe(before);
  if (ghost && !ghost.refused) {
    expect(ghost.spot).toMatchObject(spotOf(after, held.uid));
    expect(after.stash.filter((goods) => !before.stash.includes(goods))).toEqual(
      displacedAt(before, held, ghost.spot),
    );
    const card = (state: RunState, item) =>
      figuresOf(itemContextOf(state), item, holderOf(state, item.uid));
    expect(card(after, findGoods(after, held.uid))).toEqual(card(preview, held));
  }
  if (after === before) return;
  expect({ ...after, rules: null }).toEqual({ ...preview, rules: null });
  if ('offer' in hand.source) expect(before.reserve - after.reserve).toBe(priceOf(before, held));
  if (hand.aim.at === 'shop') expect(after.reserve - before.reserve).toBe(saleValue);

  const [old, promised] = [figuresIn(before), figuresIn(preview)];
  figuresIn(after).forEach((figure, index) => {
    const sum = shownFigure(old[index]) + shownChange(old[index], promised[index]);
    expect(sum).toBeCloseTo(shownFigure(figure), 6);
  });
}

/** Presses a button that bears a price, and holds the result to that and to its preview. */
function expectAsPriced(table: Table, actions, price = 0) {
  const before = table.state();
  const { state: preview, refusal } = dryRun(before, actions);
  table.store.play(actions);
  if (refusal) return expect(table.state()).toBe(before);
  expect({ ...table.state(), rules: null }).toEqual({ ...preview, rules: null });
  expect(before.reserve - table.state().reserve).toBeCloseTo(price);
}

function takeUp({ store, state }: Table, choose: Choose) {
  const source = choose(gripsIn(state()));
  store.pick(source);
  return source;
}

function turnSome({ store }: Table, choose: Choose) {
  for (let turns = choose([0, 0, 1, 2, 3]); turns > 0; turns--) store.rotate();
}

const GESTURES: Record<string, (table: Table, choose: Choose) => void> = {
  clickCell(table, choose) {
    takeUp(table, choose);
    const cells = [choose(bareCellsIn(table.state())), choose(bareCellsIn(table.state()))];
    for (const cell of cells) {
      table.store.hover(cell);
      turnSome(table, choose);
    }
    const { member, point } = cells[1];
    expectAsShown(table, () => {
      // No hand is quite still as it clicks.
      table.store.hover({ ...cells[1] });
      table.store.tapCell(member, point);
    });
  },

  clickPartnerOrStash(table, choose) {
    const { store } = table;
    const partner = choose(partnersOf(table.state(), takeUp(table, choose)));
    store.hover(partner ? { at: 'goods', uid: partner.uid } : { at: 'stash' });
    expectAsShown(table, () =>
      partner ? store.pick({ uid: partner.uid }) : store.drop({ at: 'stash' }),
    );
  },

  tapGhost(table, choose) {
    takeUp(table, choose);
    table.store.show(choose([...table.state().members.keys()]));
    turnSome(table, choose);
    const { ghost } = table.shown();
    const cell = choose(
      bareCellsIn(table.state()).filter(
        ({ member, point }) => member === ghost?.spot.member && ghost.cells & cellAt(point),
      ),
    );
    if (cell) expectAsShown(table, () => table.store.tapCell(cell.member, cell.point));
  },

  tapAnyCell(table, choose) {
    takeUp(table, choose);
    const [before, { ghost }] = [table.state(), table.shown()];
    const { member, point } = choose(bareCellsIn(before));
    if (ghost?.spot.member === member && ghost.cells & cellAt(point)) return;
    table.store.tapCell(member, point);
    expect(table.state().stash.filter((goods) => !before.stash.includes(goods))).toEqual([]);
    if (table.shown()) expectAsShown(table, () => table.store.drop());
  },

  keys(table, choose) {
    takeUp(table, choose);
    if (choose([true, false])) table.store.show(choose([...table.state().members.keys()]));
    for (let moves = choose([0, 2, 5]); moves > 0; moves--) {
      table.store.nudge(choose(STEPS));
      turnSome(table, choose);
    }
    expectAsShown(table, () => table.store.drop());
  },

  drag(table, choose) {
    const state = table.state();
    const source = choose(gripsIn(state));
    const { member, point } = choose(bareCellsIn(state));
    const letGo = table.drag(
      source,
      choose([
        { drop: 'satchel', member, point },
        { drop: 'satchel', member, point },
        { drop: 'member', member },
        { drop: choose(['stash', 'shop']) },
        ...partnersOf(state, source).map(({ uid }) => ({ ware: uid })),
      ]),
    );
    turnSome(table, choose);
    expectAsShown(table, letGo);
  },

  option(table, choose) {
    const source = takeUp(table, choose);
    const held = heldIn(table.state(), source);
    const { name, actions, ochl } = choose(optionsFor(table.state(), source, held)) ?? {};
    const price = { sell: -ochl, buyToStash: held.paid }[name] ?? ochl;
    if (actions) expectAsPriced(table, actions, price);
  },

  repairAll(table) {
    const { actions, ochl } = repairsOf(table.state());
    expectAsPriced(table, actions, ochl);
  },

  buyCell(table, choose) {
    const [member, holder] = choose([...table.state().members.entries()]);
    const action = { type: 'buyCell', member, ...choose(pointsOf(haloOf(holder.cells))) };
    expectAsPriced(table, [action], cellCostOf(table.state(), holder));
  },

  tag(table, choose) {
    const gear = choose(gearOf(table.state()).filter(({ tier }) => tier === TIER_MAX));
    const action = { type: 'mark', gear: gear?.uid, mark: choose(rules.workbench.marks) };
    if (gear) expectAsPriced(table, [action], markCostOf(table.state()));
  },

  workbench(table, choose) {
    const gear = choose(gearOf(table.state()));
    const candidate = gear && choose(candidatesFor(table.state(), gear, null, 'fit'));
    if (!candidate) return;
    const { fitting } = candidate;
    expectAsPriced(table, [{ type: 'attach', fitting: fitting.uid, gear: gear.uid }]);
    const copy = ownedFittingsOf(table.state()).find(
      (other) => other.fitting.spec === fitting.spec && other.fitting.uid !== fitting.uid,
    );
    const upgrade = { type: 'upgrade', fitting: fitting.uid, copy: copy?.fitting.uid };
    if (copy) expectAsPriced(table, [upgrade], priceOf(table.state(), fitting));
    if (choose([true, false])) expectAsPriced(table, [{ type: 'detach', fitting: fitting.uid }]);
  },
};

it('plays every place and number as it was previewed, by mouse, touch and keyboard', () => {
  const played = new Set<string>();
  const property = fc.property(fc.gen(), (roll) => {
    const choose: Choose = (things) => things[roll(fc.nat, Math.max(0, things.length - 1))];
    const table = aTable(dealt(choose));
    for (let turn = 0; turn < 15; turn++) {
      GESTURES[choose(Object.keys(GESTURES))](table, choose);
      table.store.release();
    }
    for (const { type } of table.log) played.add(type);
  });
  fc.assert(property, { seed: 14, numRuns: 80, unbiased: true, endOnFailure: true });

  const kinds = `attach buy buyCell buyMerge detach fuse lock mark merge move promote repair replace
    sell undercharge upgrade`;
  expect([...played].sort()).toEqual(kinds.split(/\s+/));
});

it('adds up the figures on a satchel’s cards to the one beneath it', () => {
  for (const opening of OPENINGS) {
    const context = itemContextOf(opening);
    const table = aTable({ ...opening, reserve: 900 });
    for (const offer of opening.offers.keys()) {
      table.store.pick({ offer });
      table.store.drop();
      table.store.release();
    }
    kitsOf(table.state()).forEach((kit, member) => {
      const cards = kit.pieces.map(({ item }) =>
        figuresOf(context, item, table.state().members[member]),
      );
      const sum = cards.reduce(
        (all, { damagePerSecond }) => all + Number(damagePerSecond.toFixed(1)),
        0,
      );
      expect(kitDamagePerSecond(context, kit)).toBeCloseTo(sum, 6);
    });
  }
});

it('lets go of a turned offer that is pressed again, and does not buy it', () => {
  const table = aTable({ ...OPENINGS[0], reserve: 900 });
  table.store.pick({ offer: 0 });
  table.store.rotate();
  table.store.pick({ offer: 0 });
  expect([table.log, table.shown()]).toEqual([[], null]);
});

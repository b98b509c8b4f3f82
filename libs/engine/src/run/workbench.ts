import type { ActionOf, Refusal } from '../actions.js';
import { isItem } from '../goods.js';
import { entryAt, sumOf } from '../numbers/exact.js';
import { chapterAt } from '../numbers/formulas.js';
import { copyItem } from '../copy.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TIER_MAX, amountAt, type Tier } from '../rules/vocabulary.js';
import type { FittingSpec, ItemSpec } from '../rules/wares.js';
import type { Fitting, Item, RunState } from '../state.js';
import { findItem, goodsOf, pay, refused, stashed, withGoods, without } from './inventory.js';
import type { Attempt } from './inventory.js';
import { markCostOf, priceOf } from './prices.js';

export function isWorkbenchOpen({ rules, floor }: Pick<RunState, 'rules' | 'floor'>): boolean {
  const { enabled, fromChapter } = rules.workbench;
  return enabled && chapterAt(rules, floor).chapter >= fromChapter;
}

/** Weapons and armour are what the workbench works on. */
export function isGear({ category }: ItemSpec): boolean {
  return category === 'weapon' || category === 'armour';
}

/** Whether this kind of gear ever takes this fitting. */
export function fits(fitting: FittingSpec, { category, frame }: ItemSpec): boolean {
  if (fitting.kind === 'module') return fitting.fits.some((fit) => fit === category);
  return !!frame?.sockets.includes(fitting.socket) && fitting.fits.includes(frame.classes[2]);
}

/** What a fitting takes of this gear's capacity. Parts take none. */
export function moduleCostOf({ workbench }: Ruleset, { spec, tier }: Fitting, gear: Item): number {
  if (spec.kind === 'part') return 0;
  const cost = entryAt(spec.costs, tier - 1);
  const marked = spec.marks.some((mark) => gear.marks.includes(mark));
  return marked ? Math.ceil((cost * workbench.markedCostPercent) / 100) : cost;
}

export interface ModuleLoad {
  readonly modules: number;
  readonly slots: number;
  readonly cost: number;
  readonly capacity: number;
}

export function moduleLoadOf(rules: Ruleset, gear: Item): ModuleLoad {
  return {
    modules: gear.fittings.filter(({ spec }) => spec.kind === 'module').length,
    slots: amountAt(rules.workbench.moduleSlots, gear.tier),
    cost: sumOf(gear.fittings, (fitting) => moduleCostOf(rules, fitting, gear)),
    capacity: amountAt(rules.workbench.moduleCapacity, gear.tier),
  };
}

export function attachRefusal(rules: Ruleset, fitting: Fitting, gear: Item): Refusal | null {
  const { spec } = fitting;
  if (!fits(spec, gear.spec)) return 'does-not-fit';
  const held = gear.fittings.map((other) => other.spec);
  if (spec.kind === 'part') {
    const taken = held.some((other) => other.kind === 'part' && other.socket === spec.socket);
    return taken ? 'socket-taken' : null;
  }
  if (held.includes(spec)) return 'module-repeated';
  const { modules, slots, cost, capacity } = moduleLoadOf(rules, gear);
  if (modules >= slots) return 'module-slots-full';
  return cost + moduleCostOf(rules, fitting, gear) > capacity ? 'over-capacity' : null;
}

interface Found {
  readonly fitting: Fitting;
  /** Null while it lies in the stash. */
  readonly gear: Item | null;
}

function findFitting(state: RunState, uid: number): Found | undefined {
  for (const goods of goodsOf(state)) {
    if (!isItem(goods)) {
      if (goods.uid === uid) return { fitting: goods, gear: null };
      continue;
    }
    const fitting = goods.fittings.find((held) => held.uid === uid);
    if (fitting) return { fitting, gear: goods };
  }
  return undefined;
}

function withoutFitting(state: RunState, { fitting, gear }: Found): RunState {
  if (!gear) return without(state, fitting.uid);
  return withGoods(
    state,
    copyItem(gear, { fittings: gear.fittings.filter((held) => held !== fitting) }),
  );
}

function attach(state: RunState, action: ActionOf<'attach'>): Attempt {
  const found = findFitting(state, action.fitting);
  if (!found) return 'no-such-item';
  const next = withoutFitting(state, found);
  const gear = findItem(next, action.gear);
  if (!gear) return 'no-such-item';
  return (
    attachRefusal(state.rules, found.fitting, gear) ??
    withGoods(next, copyItem(gear, { fittings: [...gear.fittings, found.fitting] }))
  );
}

function detach(state: RunState, action: ActionOf<'detach'>): Attempt {
  const found = findFitting(state, action.fitting);
  return found?.gear ? stashed(withoutFitting(state, found), [found.fitting]) : 'no-such-item';
}

function upgrade(state: RunState, action: ActionOf<'upgrade'>): Attempt {
  const { paidUpgrades, levelMax } = state.rules.workbench;
  if (!paidUpgrades) return 'upgrades-closed';
  const copy = findFitting(state, action.copy);
  if (!copy) return 'no-such-item';
  if (action.copy === action.fitting) return 'not-twins';
  const rest = withoutFitting(state, copy);
  const found = findFitting(rest, action.fitting);
  if (!found) return 'no-such-item';
  const { fitting, gear } = found;
  if (fitting.spec !== copy.fitting.spec) return 'not-twins';
  if (fitting.tier >= levelMax) return 'top-tier';

  const next = pay(rest, priceOf(state, fitting));
  if (refused(next)) return next;
  const paid = fitting.paid + copy.fitting.paid;
  const raised: Fitting = { ...fitting, tier: (fitting.tier + 1) as Tier, paid };
  if (!gear) return withGoods(next, raised);
  const fittings = gear.fittings.map((held) => (held === fitting ? raised : held));
  return withGoods(next, copyItem(gear, { fittings }));
}

function mark(state: RunState, action: ActionOf<'mark'>): Attempt {
  const gear = findItem(state, action.gear);
  if (!gear) return 'no-such-item';
  if (!isGear(gear.spec)) return 'does-not-fit';
  if (gear.tier < TIER_MAX) return 'not-top-tier';
  if (!state.rules.workbench.marks.includes(action.mark)) return 'no-such-mark';
  if (gear.marks.includes(action.mark)) return 'mark-repeated';
  const paid = pay(state, markCostOf(state));
  return refused(paid)
    ? paid
    : withGoods(paid, copyItem(gear, { marks: [...gear.marks, action.mark] }));
}

export function workbenchStep(
  state: RunState,
  action: ActionOf<'attach' | 'detach' | 'upgrade' | 'mark'>,
): Attempt {
  if (!isWorkbenchOpen(state)) return 'workbench-closed';
  switch (action.type) {
    case 'attach':
      return attach(state, action);
    case 'detach':
      return detach(state, action);
    case 'upgrade':
      return upgrade(state, action);
    case 'mark':
      return mark(state, action);
  }
}

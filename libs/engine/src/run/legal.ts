import type { Action, Spot } from '../actions.js';
import { isItem } from '../goods.js';
import { firstFit, haloOf, pointsOf } from '../grid.js';
import { squadUpkeepOf } from '../loadout/kit.js';
import { freeCellsOf } from '../loadout/pieces.js';
import { MODES } from '../modes.js';
import { ROWS, TIER_MAX } from '../rules/vocabulary.js';
import type { WareSpec } from '../rules/wares.js';
import type { Fitting, Goods, Item, RunState } from '../state.js';
import { goodsOf } from './inventory.js';
import { refusalOf } from './step.js';
import { fits, isWorkbenchOpen } from './workbench.js';

interface Holdings {
  readonly state: RunState;
  readonly goods: readonly Goods[];
  readonly items: readonly Item[];
  /** Loose or on gear. */
  readonly fittings: readonly Fitting[];
}

const BOTH = [true, false];

/** The first free place in each satchel that may hold this ware. */
function spotsFor({ members }: RunState, spec: WareSpec): Spot[] {
  const spots: Spot[] = [];
  if (spec.kind !== 'item') return spots;
  members.forEach((owner, member) => {
    const free = freeCellsOf(owner);
    const fit = free !== 0 && spec.positions.includes(owner.spec.id) && firstFit(spec.shape, free);
    if (fit) spots.push({ member, x: fit.x, y: fit.y, turns: fit.turns });
  });
  return spots;
}

function* purchases({ state, items }: Holdings): Generator<Action> {
  for (const [offer, ware] of state.offers.entries()) {
    if (!ware) continue;
    for (const to of spotsFor(state, ware.spec)) yield { type: 'buy', offer, to };
    for (const { uid, spec } of items) {
      if (spec === ware.spec) yield { type: 'buyMerge', offer, into: uid };
    }
    yield { type: 'buy', offer };
  }
  for (const [member, { cells }] of state.members.entries()) {
    yield { type: 'addRow', member };
    for (const { x, y } of pointsOf(haloOf(cells))) yield { type: 'buyCell', member, x, y };
  }
}

function* forgings({ items }: Holdings): Generator<Action> {
  for (const { uid: item, spec } of items) {
    for (const other of items) {
      if (other.spec === spec) yield { type: 'merge', item, into: other.uid };
      else if (spec.origin === 'oopart') yield { type: 'fuse', item, into: other.uid };
    }
    for (const type of ['promote', 'repair', 'replace'] as const) yield { type, item };
  }
}

function* benchWork({ state, items, fittings }: Holdings): Generator<Action> {
  if (!isWorkbenchOpen(state)) return;
  for (const { uid: fitting, spec } of fittings) {
    for (const gear of items) {
      if (fits(spec, gear.spec)) yield { type: 'attach', fitting, gear: gear.uid };
    }
    for (const copy of fittings) {
      if (copy.spec === spec) yield { type: 'upgrade', fitting, copy: copy.uid };
    }
    yield { type: 'detach', fitting };
  }
  for (const { uid: gear, tier } of items) {
    if (tier < TIER_MAX) continue;
    for (const mark of state.rules.workbench.marks) yield { type: 'mark', gear, mark };
  }
}

function* rearrangements({ state, goods, items }: Holdings): Generator<Action> {
  for (const { uid: item, spec } of goods) {
    for (const to of spotsFor(state, spec)) yield { type: 'move', item, to };
    yield { type: 'move', item };
  }
  for (const member of state.members.keys()) {
    for (const row of ROWS) yield { type: 'row', member, row };
  }
  for (const { uid: item } of items) for (const on of BOTH) yield { type: 'undercharge', item, on };
  for (const offer of state.offers.keys()) {
    for (const locked of BOTH) yield { type: 'lock', offer, locked };
  }
}

/** What can be done again and again comes last, so that always taking the first ends a run. */
function shopCandidatesOf(state: RunState): Action[] {
  const goods = goodsOf(state);
  const holdings: Holdings = {
    state,
    goods,
    items: goods.filter(isItem),
    fittings: goods.flatMap((one) => (isItem(one) ? one.fittings : [one])),
  };
  return [
    ...purchases(holdings),
    ...forgings(holdings),
    ...goods.map(({ uid }): Action => ({ type: 'sell', item: uid })),
    ...benchWork(holdings),
    ...rearrangements(holdings),
    { type: 'reroll' },
  ];
}

/**
 * Every legal action that needs no place in a satchel, and for each ware and member the first place
 * that is free. `pack` is never listed.
 */
export function legalActionsOf(state: RunState): Action[] {
  const candidates =
    state.phase === 'shop'
      ? shopCandidatesOf(state)
      : state.choices.map((_, choice): Action => ({ type: 'bless', choice }));
  if (!MODES[state.ticket.mode].refereed) candidates.push({ type: 'retreat' });
  const legal = candidates.filter((action) => refusalOf(state, action) === null);
  // Only its upkeep can refuse a fight, and `refusalOf` would play the whole battle.
  const canFight = state.phase === 'shop' && squadUpkeepOf(state) <= state.reserve;
  return canFight ? [{ type: 'fight' }, ...legal] : legal;
}

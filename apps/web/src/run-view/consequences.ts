import { goodsOf, isItem, kitsOf, MODES, resultBreakdownOf, step } from '@chaosforge/engine';
import type { Action, Goods, Item, Kit, Refusal, RunState } from '@chaosforge/engine';
import { kitDamagePerSecond, itemContextOf } from './figures';

export function afterMoves(state: RunState, actions: readonly Action[]): RunState | Refusal {
  let now = state;
  for (const action of actions) {
    const next = step(now, action);
    if (!next.ok) return next.refusal;
    now = next.state;
  }
  return now;
}

export interface DryRun {
  /** Why the actions cannot be played now. */
  readonly refusal: Refusal | null;
  /** What they would make of the run, even if Ochl or room in the stash is lacking. */
  readonly state: RunState | null;
}

/** Far more than anything costs, and small enough to subtract from exactly. */
const LOAN = 1e9;

/** Previews actions with the engine's own `step`. */
export function dryRun(state: RunState, actions: readonly Action[]): DryRun {
  const real = afterMoves(state, actions);
  if (typeof real !== 'string') return { refusal: null, state: real };
  const lent = afterMoves(
    { ...state, reserve: state.reserve + LOAN, stashSlots: Infinity },
    actions,
  );
  if (typeof lent === 'string') return { refusal: lent, state: null };
  const { stashSlots } = state;
  return { refusal: real, state: { ...lent, reserve: lent.reserve - LOAN, stashSlots } };
}

/** The run after an act that costs Ochl and adds nothing to the final sale, such as a reroll. */
export function afterPaying(state: RunState, ochl: number): RunState {
  return { ...state, reserve: state.reserve - ochl };
}

/** A race goes by points, and its racers are shown no score. */
export function playsForScore({ ticket }: RunState): boolean {
  return !MODES[ticket.mode].refereed;
}

/** Whether what the squad would sell for counts toward a score. */
export function worthCounts(state: RunState): boolean {
  return state.rules.finalSale === true && playsForScore(state);
}

/**
 * What an act does to the score, with the final sale counted. Null if it touches neither the
 * reserve nor the squad's worth, or if that worth does not count.
 */
export function scoreChangeOf(before: RunState, now: RunState): number | null {
  if (!worthCounts(before)) return null;
  const [old, next] = [resultBreakdownOf(before), resultBreakdownOf(now)];
  if (old.ochl.reserve === next.ochl.reserve && old.ochl.sale === next.ochl.sale) return null;
  return next.result.score - old.result.score;
}

export const STATS = ['hp', 'def', 'dps', 'upkeep'] as const;

type Stats = Record<(typeof STATS)[number], number>;

export interface StatChange {
  readonly stat: keyof Stats;
  readonly from: number;
  readonly to: number;
}

export function statsOf(state: RunState, kit: Kit): Stats {
  const dps = kitDamagePerSecond(itemContextOf(state), kit);
  return { hp: kit.hpMax, def: kit.def, dps, upkeep: kit.upkeep };
}

/** For each member, the figures that differ. */
export function statChangesOf(before: RunState, now: RunState): StatChange[][] {
  const all = (state: RunState): Stats[] => kitsOf(state).map((kit) => statsOf(state, kit));
  const old = all(before);
  return all(now).map((stats, member) =>
    STATS.map((stat) => ({ stat, from: old[member]?.[stat] ?? 0, to: stats[stat] })).filter(
      ({ from, to }) => from !== to,
    ),
  );
}

export function newlyStashed(before: RunState, now: RunState): Goods[] {
  return now.stash.filter(({ uid }) => !before.stash.some((old) => old.uid === uid));
}

/** The workbench's tags on items that are gone. */
export function tagsLost(before: RunState, now: RunState): string[] {
  const left = goodsOf(now).map(({ uid }) => uid);
  return goodsOf(before).flatMap((goods) =>
    isItem(goods) && !left.includes(goods.uid) ? goods.marks : [],
  );
}

/** The items that have gained a scar, as they were and as they are. */
export function newlyScarred(before: RunState, now: RunState): (readonly [Item, Item])[] {
  const items = goodsOf(now).filter(isItem);
  return goodsOf(before)
    .filter(isItem)
    .flatMap((old) => {
      const item = items.find(({ uid }) => uid === old.uid);
      return item && item.scars > old.scars ? [[old, item] as const] : [];
    });
}

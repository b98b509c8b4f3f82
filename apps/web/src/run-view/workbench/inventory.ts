import { attachRefusal, goodsOf, isGear, isItem, moduleCostOf } from '@chaosforge/engine';
import type { Action, Fitting, Item, Refusal, RunState } from '@chaosforge/engine';

/** What every part of the workbench is given. */
export interface GearContext {
  readonly state: RunState;
  readonly gear: Item;
  /** A spectator has none. */
  readonly onAction: ((action: Action) => void) | undefined;
}

export interface OwnedFitting {
  readonly fitting: Fitting;
  /** Null while it lies in the stash. */
  readonly host: Item | null;
}

export function gearOf(state: RunState): Item[] {
  return goodsOf(state)
    .filter(isItem)
    .filter(({ spec }) => isGear(spec));
}

/** Every part and module that the squad owns. */
export function ownedFittingsOf(state: RunState): OwnedFitting[] {
  return goodsOf(state).flatMap((goods): OwnedFitting[] =>
    isItem(goods)
      ? goods.fittings.map((fitting) => ({ fitting, host: goods }))
      : [{ fitting: goods, host: null }],
  );
}

export interface Candidate extends OwnedFitting {
  readonly cost: number;
  readonly misfit: Refusal | null;
}

export type Sort = 'fit' | 'cost';

/** Everything, only modules, or only the parts for one socket. */
export type Filter = null | 'module' | { readonly socket: string };

function passes({ spec }: Fitting, filter: Filter): boolean {
  if (filter === null || filter === 'module') return !filter || spec.kind === 'module';
  return spec.kind === 'part' && spec.socket === filter.socket;
}

/** What is not on this gear, and how each would go on it. */
export function candidatesFor(
  state: RunState,
  gear: Item,
  filter: Filter,
  sort: Sort,
): Candidate[] {
  const byFit = (a: Candidate, b: Candidate): number => Number(!!a.misfit) - Number(!!b.misfit);
  const byCost = (a: Candidate, b: Candidate): number => a.cost - b.cost;
  return ownedFittingsOf(state)
    .filter(({ fitting, host }) => host !== gear && passes(fitting, filter))
    .map((owned) => ({
      ...owned,
      cost: moduleCostOf(state.rules, owned.fitting, gear),
      misfit: attachRefusal(state.rules, owned.fitting, gear),
    }))
    .sort((a, b) => (sort === 'fit' ? byFit(a, b) || byCost(a, b) : byCost(a, b) || byFit(a, b)));
}

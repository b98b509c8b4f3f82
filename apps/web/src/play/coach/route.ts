import { entryAt, goodsOf, isItem, refusalOf, step } from '@chaosforge/engine';
import type { Action, Goods, Placed, RunState, Spot } from '@chaosforge/engine';
import type { Move } from '@chaosforge/review';

/** Moves that win a fight, and the table from which they do. */
export interface Plan {
  readonly start: RunState;
  readonly moves: readonly Move[];
}

/** One gesture at the table, and the idea that it serves. */
export interface Step {
  readonly action: Action;
  readonly idea: Move | { readonly kind: 'stash'; readonly item: string };
}

interface Route {
  readonly steps: readonly Step[];
  readonly state: RunState;
}

interface Place extends Placed {
  readonly member: number;
}

function after(route: Route, next: Step): Route | null {
  const played = step(route.state, next.action);
  return played.ok ? { steps: [...route.steps, next], state: played.state } : null;
}

function afterFirstLegal(route: Route, steps: readonly Step[]): Route | null {
  for (const next of steps) {
    const longer = after(route, next);
    if (longer) return longer;
  }
  return null;
}

/** Equal for two things that do the same in a battle, so that either twin may take a place. */
function likenessOf(goods: Goods): string {
  if (!isItem(goods)) return `${goods.spec.id} ${goods.tier}`;
  const { spec, tier, wear, undercharged, marks, fittings } = goods;
  return JSON.stringify([spec.id, tier, wear, undercharged, marks, fittings.map(likenessOf)]);
}

/** All that the squad owns, wherever it lies. Packing and rows leave this as it is. */
function holdingsOf(state: RunState): string {
  const goods = goodsOf(state).map(likenessOf);
  return JSON.stringify([goods.sort(), state.members.map(({ cells }) => cells)]);
}

function placesOf({ members }: RunState): Place[] {
  return members.flatMap(({ satchel }, member) => satchel.map((placed) => ({ ...placed, member })));
}

const spotOf = ({ member, x, y, turns }: Place): Spot => ({ member, x, y, turns });

function unmatched(places: readonly Place[], others: readonly Place[]): Place[] {
  const keyOf = ({ member, cells, item }: Place): string =>
    `${member} ${cells} ${likenessOf(item)}`;
  const known = new Set(others.map(keyOf));
  return places.filter((place) => !known.has(keyOf(place)));
}

/** Each way to bring the satchels nearer to the goal's, the gentlest first. */
function packingSteps(state: RunState, goal: RunState): Step[] {
  const [now, wanted] = [placesOf(state), placesOf(goal)];
  const [astray, unfilled] = [unmatched(now, wanted), unmatched(wanted, now)];
  const isBlocked = ({ member, cells, item }: Place): boolean =>
    astray.some((old) => old.member === member && old.cells & cells && old.item.uid !== item.uid);

  const fills = unfilled
    .toSorted((one, other) => Number(isBlocked(one)) - Number(isBlocked(other)))
    .flatMap((place) =>
      [...astray, ...state.stash.map((item) => ({ item, member: null }))]
        .filter(
          ({ item }) =>
            item.spec === place.item.spec && likenessOf(item) === likenessOf(place.item),
        )
        .map(({ item, member }): Step => {
          const action = { type: 'move', item: item.uid, to: spotOf(place) } as const;
          const kind = member === place.member ? 'shift' : 'give';
          return { action, idea: { kind, member: place.member, item: item.spec.id, actions: [] } };
        }),
    );
  const stashings = astray.map(({ item }): Step => ({
    action: { type: 'move', item: item.uid },
    idea: { kind: 'stash', item: item.spec.id },
  }));
  return [...fills, ...stashings];
}

/** Null if the stash has no room for what must make way. */
function packedLike(route: Route, goal: RunState): Route | null {
  let now: Route | null = route;
  // Each step fills a place for good, or empties one that is wrong, so this ends.
  while (now) {
    const steps = packingSteps(now.state, goal);
    if (steps.length === 0) break;
    now = afterFirstLegal(now, steps);
  }
  return now;
}

function inRowsOf(route: Route, goal: RunState): Route {
  return goal.members.reduce((now, { row }, member) => {
    if (entryAt(now.state.members, member).row === row) return now;
    const action = { type: 'row', member, row } as const;
    return after(now, { action, idea: { kind: 'row', member, row, actions: [] } }) ?? now;
  }, route);
}

/** The plan as it was made, with the table before each step and after the last. */
function unfolded({ start, moves }: Plan): { steps: Step[]; tables: RunState[] } {
  const steps = moves.flatMap((idea) => idea.actions.map((action) => ({ action, idea })));
  const tables = [start];
  for (const { action } of steps) {
    const played = step(entryAt(tables, tables.length - 1), action);
    if (!played.ok) throw new Error(`A plan's ${action.type} is refused: ${played.refusal}.`);
    tables.push(played.state);
  }
  return { steps, tables };
}

/**
 * The single moves that lead from the table as it is to where a plan ends, whatever has been moved
 * meanwhile. Null if it is out of reach, as after a sale.
 */
export function routeOf(state: RunState, plan: Plan): readonly Step[] | null {
  const { steps, tables } = unfolded(plan);
  const goal = entryAt(tables, steps.length);
  const holdings = tables.map(holdingsOf);
  const reached = holdings.lastIndexOf(holdingsOf(state));
  if (reached < 0) return null;

  let route: Route | null = { steps: [], state };
  // Purchases, repairs and the like come first. They may need the room that the plan had for them.
  for (let index = reached; route && index < steps.length; index++) {
    if (holdings[index] === holdings[index + 1]) continue;
    const trade = entryAt(steps, index);
    const ready: Route | null = after(route, trade)
      ? route
      : packedLike(route, entryAt(tables, index));
    route = ready && after(ready, trade);
  }
  if (!route || holdingsOf(route.state) !== holdings.at(-1)) return null;

  // With a full stash, a satchel can only be laid out all at once, as the plan does.
  const inRows = inRowsOf(route, goal);
  const repacks = steps.filter(({ action }) => action.type === 'pack');
  const repacked = afterFirstLegal(inRows, repacks);
  const end = packedLike(inRows, goal) ?? (repacked && packedLike(repacked, goal));
  return end && !refusalOf(end.state, { type: 'fight' }) ? end.steps : null;
}

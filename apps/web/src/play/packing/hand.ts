import {
  TURNS,
  cellAt,
  cellsOf,
  countCells,
  entryAt,
  findGoods,
  fits,
  footprintOf,
  fusionOf,
  goodsOf,
  haloOf,
  isBroken,
  isItem,
  mergeRefusal,
  newGoods,
  pointsOf,
  priceOf,
  saleValueOf,
  type Action,
  type Cells,
  type Goods,
  type Item,
  type Member,
  type Point,
  type RunState,
  type Spot,
  type Turns,
} from '@chaosforge/engine';
import { dryRun } from '@/run-view/consequences';
import type { Ghost, GoodsSource, Holding } from '@/run-view/controls';
import { extentOf } from '@/run-view/table/extent';

/** Where the thing in hand would go if it were let go of now. */
export type Aim =
  | { readonly at: 'spot'; readonly spot: Spot }
  | { readonly at: 'partner'; readonly uid: number }
  | { readonly at: 'stash' | 'shop' };

export interface Hand {
  readonly source: GoodsSource;
  readonly turns: Turns;
  /** Whether the player has turned it. If so, it is not turned again to make it fit. */
  readonly turned: boolean;
  readonly aim: Aim | null;
  readonly dragging: boolean;
}

/** An offer is held as the goods that it would become, under the uid that it would get. */
export function heldIn(state: RunState, source: GoodsSource): Goods | undefined {
  if ('uid' in source) return findGoods(state, source.uid);
  const offer = state.offers[source.offer];
  return offer ? newGoods(state.nextUid, offer.spec, offer.tier, priceOf(state, offer)) : undefined;
}

export function spotOf({ members }: RunState, uid: number): Spot | undefined {
  for (const [member, { satchel }] of members.entries()) {
    const placed = satchel.find(({ item }) => item.uid === uid);
    if (placed) return { member, x: placed.x, y: placed.y, turns: placed.turns };
  }
  return undefined;
}

function cellsOfOthers({ satchel }: Member, uid: number): Cells {
  return satchel.reduce((all, { item, cells }) => (item.uid === uid ? all : all | cells), 0);
}

/** The spot nearest to `wanted` at which the shape's box lies within the satchel's. */
export function clamped(state: RunState, { spec }: Item, wanted: Spot): Spot {
  const { columns, rows } = extentOf(entryAt(state.members, wanted.member).cells);
  const { width, height } = footprintOf(spec.shape, wanted.turns);
  const x = Math.max(0, Math.min(wanted.x, columns - width));
  return { ...wanted, x, y: Math.max(0, Math.min(wanted.y, rows - height)) };
}

/**
 * The spot in a satchel that covers least of other items, then keeps the hand's rotation.
 * Given a point, only spots that cover it count, and those that start nearest to it come first.
 */
export function bestSpot(
  state: RunState,
  item: Item,
  { turns, turned }: Pick<Hand, 'turns' | 'turned'>,
  member: number,
  point?: Point,
): (Spot & { readonly overlap: number }) | undefined {
  const holder = entryAt(state.members, member);
  const others = cellsOfOthers(holder, item.uid);
  const corners = pointsOf(holder.cells | haloOf(holder.cells));
  const ways = turned ? [turns] : [turns, ...TURNS.filter((other) => other !== turns)];
  return ways
    .flatMap((way) =>
      (point ? corners.toReversed() : corners).map((corner) => ({ member, ...corner, turns: way })),
    )
    .map((spot) => ({ spot, cells: cellsOf(item.spec.shape, spot) }))
    .filter(({ cells }) => cells !== 0 && (cells & ~holder.cells) === 0)
    .filter(({ cells }) => !point || (cells & cellAt(point)) !== 0)
    .map(({ spot, cells }) => ({ ...spot, overlap: countCells(cells & others) }))
    .sort((a, b) => a.overlap - b.overlap)[0];
}

/** Where an item points before the player aims it: where it lies, or where there is room for it. */
export function restingSpot(
  state: RunState,
  item: Item,
  hand: Pick<Hand, 'turns' | 'turned'>,
  focus: number,
): Spot | undefined {
  const own = spotOf(state, item.uid);
  if (own) return hand.turned ? clamped(state, item, { ...own, turns: hand.turns }) : own;
  const spots = [focus, ...state.members.keys()]
    .filter((member) => item.spec.positions.includes(entryAt(state.members, member).spec.id))
    .flatMap((member) => bestSpot(state, item, hand, member) ?? []);
  return spots.find(({ overlap }) => overlap === 0) ?? spots[0];
}

/** One step of the arrow keys. Past a satchel's side it goes on to the next member's. */
export function nudged(state: RunState, item: Item, spot: Spot, by: Point): Spot {
  const moved = clamped(state, item, { ...spot, x: spot.x + by.x, y: spot.y + by.y });
  if (by.x === 0 || moved.x !== spot.x) return moved;
  const member = (spot.member + by.x + state.members.length) % state.members.length;
  return clamped(state, item, { ...spot, member, x: by.x > 0 ? 0 : Infinity });
}

/** The actions that join what is held to `into`: a merge, a fusion or a fitting. None if none do. */
export function joinActionsOf(state: RunState, source: GoodsSource, into: Goods): Action[] {
  const held = heldIn(state, source);
  if (!held || !isItem(into) || held.uid === into.uid) return [];
  if (!isItem(held)) {
    const purchase = 'offer' in source ? [{ type: 'buy', offer: source.offer } as const] : [];
    return fits(held.spec, into.spec)
      ? [...purchase, { type: 'attach', fitting: held.uid, gear: into.uid }]
      : [];
  }
  if (fusionOf(state.rules, held, into)) return [{ type: 'fuse', item: held.uid, into: into.uid }];
  if (mergeRefusal(held, into)) return [];
  return 'offer' in source
    ? [{ type: 'buyMerge', offer: source.offer, into: into.uid }]
    : [{ type: 'merge', item: held.uid, into: into.uid }];
}

export function partnersOf(state: RunState, source: GoodsSource): Goods[] {
  return goodsOf(state).filter((goods) => joinActionsOf(state, source, goods).length > 0);
}

/** What letting go would do. Nothing, if the thing would only land where it came from. */
export function dropOf(state: RunState, { source, aim }: Pick<Hand, 'source' | 'aim'>): Action[] {
  if (!aim) return [];
  if (aim.at === 'partner') {
    const into = findGoods(state, aim.uid);
    return into ? joinActionsOf(state, source, into) : [];
  }
  if (aim.at === 'shop') return 'uid' in source ? [{ type: 'sell', item: source.uid }] : [];
  const spot = aim.at === 'spot' ? aim.spot : undefined;
  // A log holds a spot's four fields, in this order, and nothing else.
  const to = spot && { member: spot.member, x: spot.x, y: spot.y, turns: spot.turns };
  if ('offer' in source) return [{ type: 'buy', offer: source.offer, ...(to && { to }) }];
  const stays = JSON.stringify(to) === JSON.stringify(spotOf(state, source.uid));
  return stays ? [] : [{ type: 'move', item: source.uid, ...(to && { to }) }];
}

/** The items that a drop at this spot would push into the stash. */
export function displacedAt(state: RunState, { uid, spec }: Item, spot: Spot): Item[] {
  const cells = cellsOf(spec.shape, spot);
  return entryAt(state.members, spot.member)
    .satchel.filter((placed) => placed.item.uid !== uid && (placed.cells & cells) !== 0)
    .map(({ item }) => item);
}

function ghostOf(state: RunState, item: Item, spot: Spot, refused: boolean): Ghost {
  const taken = cellsOfOthers(entryAt(state.members, spot.member), item.uid);
  return { spec: item.spec, spot, cells: cellsOf(item.spec.shape, spot), taken, refused };
}

/** What the views need in order to draw the held goods and preview their drop. */
export function holdingOf(state: RunState, hand: Hand, held: Goods): Holding {
  const { state: preview, refusal } = dryRun(state, dropOf(state, hand));
  const item = isItem(held) ? held : null;
  const ghost =
    item && hand.aim?.at === 'spot' ? ghostOf(state, item, hand.aim.spot, refusal !== null) : null;
  const beside = ghost ? entryAt(state.members, ghost.spot.member).satchel : [];
  return {
    source: hand.source,
    dragging: hand.dragging,
    ghost,
    preview,
    neighbours: beside
      .filter(({ item: other }) => other.uid !== held.uid && !isBroken(other))
      .filter(({ cells }) => ghost && cells & haloOf(ghost.cells) && !(cells & ghost.cells))
      .map((placed) => placed.item.uid),
    partners: partnersOf(state, hand.source).map(({ uid }) => uid),
    barred: [...state.members.keys()].filter(
      (member) => item && !item.spec.positions.includes(entryAt(state.members, member).spec.id),
    ),
    saleValue: 'uid' in hand.source ? saleValueOf(state, held) : null,
  };
}

import { summoningsOf } from '../battle/spawn.js';
import { copyItem, copyMember, placedWith } from '../copy.js';
import { isBroken } from '../goods.js';
import { entryAt } from '../numbers/exact.js';
import type { Ruleset } from '../rules/ruleset.js';
import { placedAt } from '../run/packing.js';
import type { Item, Member } from '../state.js';
import { kitOf, type Kit, type Surroundings } from './kit.js';
import type { Piece } from './pieces.js';

/** What a player is told of one item. */
export interface ItemFigures {
  readonly piece: Piece;
  /** What its holder would lose if the item had none. For an orb, its chimera's. */
  readonly hp: number;
  readonly def: number;
}

function loneHolder(rules: Ruleset, item: Item): Member {
  const spec = rules.positions[entryAt(item.spec.positions, 0)];
  const placed = placedAt(item, { x: 0, y: 0, turns: 0 });
  const recruit = { position: spec.id, talent: 0, special: false };
  return { spec, recruit, row: spec.row, cells: placed.cells, cellsBought: 0, satchel: [placed] };
}

function holding(member: Member, item: Item): Member {
  const satchel = member.satchel.map((placed) =>
    placed.item.uid === item.uid ? placedWith(placed, item) : placed,
  );
  return copyMember(member, { satchel });
}

/**
 * The numbers of `item` where the item of its uid lies in `holder`'s satchel, or with no holder,
 * all alone. A broken item is shown as it would be if repaired.
 */
export function itemFiguresOf(
  surroundings: Surroundings,
  item: Item,
  holder?: Member,
): ItemFigures {
  const whole = isBroken(item) ? copyItem(item, { wear: 0 }) : item;
  const member = holder ? holding(holder, whole) : loneHolder(surroundings.rules, whole);
  const kit = kitOf(member, surroundings);
  const piece = kit.pieces.find((working) => working.item === whole);
  if (!piece) throw new RangeError(`Item ${item.uid} is not in its holder's satchel.`);
  return pieceFiguresOf(surroundings, kit, piece);
}

/** `itemFiguresOf` for an item at work in a kit that is already at hand. */
export function pieceFiguresOf(surroundings: Surroundings, kit: Kit, piece: Piece): ItemFigures {
  const { spec } = piece.item;
  const chimera =
    spec.chimera && summoningsOf([kit], surroundings).find((called) => called.piece === piece);
  if (chimera) return { piece, hp: chimera.hpMax, def: chimera.def };
  if (spec.hp === 0 && spec.def === 0) return { piece, hp: 0, def: 0 };
  const statless = copyItem(piece.item, { spec: { ...spec, hp: 0, def: 0 } });
  const lacking = kitOf(holding(kit.member, statless), surroundings);
  return { piece, hp: kit.hpMax - lacking.hpMax, def: kit.def - lacking.def };
}

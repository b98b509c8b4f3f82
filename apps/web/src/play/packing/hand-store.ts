import {
  cellAt,
  cellsOf,
  entryAt,
  findGoods,
  footprintOf,
  isItem,
  TURNS,
} from '@chaosforge/engine';
import type { Action, Goods, Item, Point, RunState, Spot } from '@chaosforge/engine';
import { sameGrip, type Grip } from '@/run-view/controls';
import { followDrag } from './follow-drag';
import {
  bestSpot,
  clamped,
  displacedAt,
  dropOf,
  heldIn,
  nudged,
  restingSpot,
  spotOf,
  unionOf,
} from './hand';
import type { Aim, Hand } from './hand';
import { aimOf, type CellTarget, type Drag, type Target } from './pointer-aim';

export interface Packing {
  readonly hand: Hand | null;
  /** The member whose satchel must be in view. */
  readonly focus: number;
  /** A merge or a fusion that waits for the player's word. */
  readonly proposal: { readonly grip: Grip; readonly into: number } | null;
}

export interface Bag {
  state(): RunState;
  /** Returns whether the actions were played. */
  play(actions: readonly Action[]): boolean;
}

/** A drag from the shop crosses the members' tabs. Only one that stays on a tab opens it. */
const DWELL_MS = 400;

function at(spot: Spot | undefined): Aim | null {
  return spot ? { at: 'spot', spot } : null;
}

function same<Plain>(one: Plain, other: Plain): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * The thing in the player's hand, whether a mouse, a finger or the keyboard put it there. Its aim is
 * the one source of both the preview and the act: `holdingOf` shows it, and `drop` plays it.
 */
export class HandStore {
  private packing: Packing = { hand: null, focus: 0, proposal: null };
  private readonly listeners = new Set<() => void>();
  private drag: Drag | null = null;
  private hovered: Target | null = null;
  private dwelling: ReturnType<typeof setTimeout> | undefined;

  constructor(private bag: Bag) {}

  /** The store outlives a render, so each render hands it the newest state. */
  connect(bag: Bag): void {
    this.bag = bag;
  }

  readonly get = (): Packing => this.packing;

  /** It changes with every move of the pointer, so it is kept apart from what the table shows. */
  readonly getDrag = (): Drag | null => this.drag;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly release = (): void => {
    this.drag = null;
    this.set({ hand: null, proposal: null });
  };

  /** A click, a tap or Enter on goods: takes them up, puts them down, or joins the held to them. */
  readonly pick = (grip: Grip): void => {
    const state = this.bag.state();
    const { hand } = this.packing;
    const goods = heldIn(state, grip);
    if (!goods) return;
    if (hand && sameGrip(hand.grip, grip)) {
      const turnedInPlace =
        hand.turned && spotOf(state, goods.uid) && same(hand.aim, this.resting());
      if (turnedInPlace) this.drop();
      else this.release();
    } else if ('uid' in grip && this.joins(grip.uid)) {
      this.drop({ at: 'partner', uid: grip.uid });
    } else {
      this.take(grip, goods, false);
      this.aim(this.resting());
    }
  };

  press(grip: Grip, press: PointerEvent, art: DOMRect): void {
    const goods = heldIn(this.bag.state(), grip);
    if (!goods || press.button !== 0 || !press.isPrimary) return;
    const share = (along: number, length: number): number =>
      Math.max(0, Math.min(1, along / length));
    followDrag(press, {
      start: () => {
        this.take(grip, goods, true);
        const { width, height } = this.boxOf(goods);
        const x = share(press.clientX - art.left, art.width) * width;
        const y = share(press.clientY - art.top, art.height) * height;
        this.drag = { grab: { x, y }, pointer: { x: press.clientX, y: press.clientY } };
      },
      move: (pointer) => this.drag && this.dragTo({ ...this.drag, pointer }),
      turn: this.rotate,
      end: (dropped) => {
        if (dropped) this.drop();
        if (this.packing.hand) this.release();
      },
    });
  }

  readonly rotate = (): void => {
    const { hand } = this.packing;
    const item = this.item();
    if (!hand || !item) return;
    const { height } = this.boxOf(item);
    const pivot = this.hovered?.at === 'cell' && this.ghostCovers(this.hovered) && this.hovered;
    const turns = entryAt(TURNS, (hand.turns + 1) % TURNS.length);
    this.set({ hand: { ...hand, turns, turned: true } });
    if (this.drag) {
      // The shape turns about the point by which it is held.
      const { x, y } = this.drag.grab;
      this.dragTo({ ...this.drag, grab: { x: height - y, y: x } });
    } else if (pivot) {
      this.aim(this.aimAtCell(pivot));
    } else if (hand.aim?.at === 'spot') {
      this.aim(at(clamped(this.bag.state(), item, { ...hand.aim.spot, turns })));
    }
  };

  nudge(by: Point): void {
    const aim = this.packing.hand?.aim;
    const item = this.item();
    if (item && aim?.at === 'spot') this.aim(at(nudged(this.bag.state(), item, aim.spot, by)));
  }

  /** The mouse aims at whatever a click would act on. Within one target it leaves the aim alone. */
  hover(target: Target | null): void {
    const { hand } = this.packing;
    if (!hand || this.drag || same(target, this.hovered)) return;
    this.hovered = target;
    if (target?.at === 'cell') {
      if (this.item()) this.aim(this.aimAtCell(target));
    } else if (target?.at === 'goods') {
      const { uid } = target;
      if (this.joins(uid)) this.aim({ at: 'partner', uid });
      else if (hand.aim?.at !== 'spot' || sameGrip(hand.grip, { uid })) this.aim(this.resting());
    } else {
      this.aim(target ?? this.resting());
    }
  }

  /**
   * A press on the ghost, or where the mouse has aimed it, plays the ghost as it stands. A tap
   * elsewhere takes the ghost there, and plays it too unless that would push something out unseen.
   */
  readonly tapCell = (member: number, point: Point): void => {
    const cell = { at: 'cell', member, point } as const;
    const { hand } = this.packing;
    const item = this.item();
    if (!hand) return;
    // A part or a module has no ghost. The engine says why it cannot lie there.
    if (!item) {
      this.drop(at({ member, ...point, turns: 0 }));
      return;
    }
    if (!same(cell, this.hovered) && !this.ghostCovers(cell)) {
      const aim = this.aimAtCell(cell);
      this.aim(aim);
      if (aim?.at === 'spot' && displacedAt(this.bag.state(), item, aim.spot).length > 0) return;
    }
    this.drop();
  };

  readonly show = (member: number): void => {
    this.set({ focus: member });
    if (this.item()) this.aim(this.bestAim(member));
  };

  /** Lets go. What would use up an item is only proposed. A refusal leaves the thing in hand. */
  drop(aim = this.packing.hand?.aim ?? null): void {
    const { hand } = this.packing;
    if (!hand) return;
    const actions = dropOf(this.bag.state(), { ...hand, aim });
    if (aim?.at === 'partner' && this.item()) {
      this.drag = null;
      this.set({ hand: null, proposal: { grip: hand.grip, into: aim.uid } });
    } else {
      this.play(actions);
    }
  }

  /** Plays actions, and empties the hand unless they are refused. */
  readonly play = (actions: readonly Action[]): void => {
    if (actions.length === 0 || this.bag.play(actions)) this.release();
  };

  private take(grip: Grip, { uid }: Goods, dragging: boolean): void {
    const turns = spotOf(this.bag.state(), uid)?.turns ?? 0;
    this.hovered = null;
    this.set({ hand: { grip, turns, turned: false, aim: null, dragging } });
  }

  private dragTo(drag: Drag): void {
    const state = this.bag.state();
    const { hand } = this.packing;
    const held = hand && heldIn(state, hand.grip);
    this.drag = drag;
    if (held) this.aim(aimOf(state, hand, held, drag));
    this.tell();
  }

  private aim(aim: Aim | null): void {
    const { hand } = this.packing;
    if (!hand || same(aim, hand.aim)) return;
    const spot = aim?.at === 'spot' ? aim.spot : null;
    clearTimeout(this.dwelling);
    if (!spot) {
      this.set({ hand: { ...hand, aim } });
    } else if (hand.dragging) {
      this.set({ hand: { ...hand, aim } });
      this.dwelling = setTimeout(() => this.set({ focus: spot.member }), DWELL_MS);
    } else {
      this.set({ hand: { ...hand, aim, turns: spot.turns }, focus: spot.member });
    }
  }

  private resting(): Aim | null {
    const { hand, focus } = this.packing;
    const item = this.item();
    return (
      (hand && item && at(restingSpot(this.bag.state(), item, hand, focus))) ?? { at: 'stash' }
    );
  }

  private bestAim(member: number, point?: Point): Aim | null {
    const { hand } = this.packing;
    const item = this.item();
    return hand && item && at(bestSpot(this.bag.state(), item, hand, member, point));
  }

  /** Where nothing fits, the ghost still goes to the cell, and shows that it is refused. */
  private aimAtCell({ member, point }: CellTarget): Aim | null {
    const { hand } = this.packing;
    const item = this.item();
    if (!hand || !item) return null;
    const plain = { member, ...point, turns: hand.turns };
    return this.bestAim(member, point) ?? at(clamped(this.bag.state(), item, plain));
  }

  private ghostCovers({ member, point }: CellTarget): boolean {
    const aim = this.packing.hand?.aim;
    const item = this.item();
    if (!item || aim?.at !== 'spot' || aim.spot.member !== member) return false;
    return (cellsOf(item.spec.shape, aim.spot) & cellAt(point)) !== 0;
  }

  private joins(uid: number): boolean {
    const state = this.bag.state();
    const { hand } = this.packing;
    const into = findGoods(state, uid);
    return !!hand && !!into && unionOf(state, hand.grip, into).length > 0;
  }

  /** What is held, if it is an item: parts and modules have no shape. */
  private item(): Item | null {
    const { hand } = this.packing;
    const held = hand && heldIn(this.bag.state(), hand.grip);
    return held && isItem(held) ? held : null;
  }

  private boxOf(goods: Goods): { width: number; height: number } {
    return isItem(goods)
      ? footprintOf(goods.spec.shape, this.packing.hand?.turns)
      : { width: 1, height: 1 };
  }

  private set(change: Partial<Packing>): void {
    this.packing = { ...this.packing, ...change };
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

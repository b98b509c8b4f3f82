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
import { sameSource, type GoodsSource } from '@/run-view/controls';
import { Observable } from '../observable';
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
  joinActionsOf,
} from './hand';
import type { Aim, Hand } from './hand';
import { aimOf, type CellTarget, type Drag, type Target } from './pointer-aim';

export interface HandState {
  readonly hand: Hand | null;
  /** The member whose satchel must be in view. */
  readonly focus: number;
  /** A merge or a fusion that waits for the player to confirm it. */
  readonly proposal: { readonly source: GoodsSource; readonly into: number } | null;
}

export interface RunAccess {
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
export class HandStore extends Observable {
  private current: HandState = { hand: null, focus: 0, proposal: null };
  private drag: Drag | null = null;
  private hovered: Target | null = null;
  private dwellTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private run: RunAccess) {
    super();
  }

  /** The store outlives a render, so each render hands it the newest state. */
  connect(run: RunAccess): void {
    this.run = run;
  }

  readonly get = (): HandState => this.current;

  /** It changes with every move of the pointer, so it is kept apart from what the table shows. */
  readonly getDrag = (): Drag | null => this.drag;

  readonly release = (): void => {
    this.drag = null;
    this.set({ hand: null, proposal: null });
  };

  /** A click, a tap or Enter on goods: takes them up, puts them down, or joins the held to them. */
  readonly pick = (source: GoodsSource): void => {
    const state = this.run.state();
    const { hand } = this.current;
    const goods = heldIn(state, source);
    if (!goods) return;
    if (hand && sameSource(hand.source, source)) {
      const turnedInPlace =
        hand.turned && spotOf(state, goods.uid) && same(hand.aim, this.resting());
      if (turnedInPlace) this.drop();
      else this.release();
    } else if ('uid' in source && this.joins(source.uid)) {
      this.drop({ at: 'partner', uid: source.uid });
    } else {
      this.take(source, goods, false);
      this.aim(this.resting());
    }
  };

  press(source: GoodsSource, press: PointerEvent, art: DOMRect): void {
    const goods = heldIn(this.run.state(), source);
    if (!goods || press.button !== 0 || !press.isPrimary) return;
    const share = (along: number, length: number): number =>
      Math.max(0, Math.min(1, along / length));
    followDrag(press, {
      start: () => {
        this.take(source, goods, true);
        const { width, height } = this.boxOf(goods);
        const x = share(press.clientX - art.left, art.width) * width;
        const y = share(press.clientY - art.top, art.height) * height;
        this.drag = { grab: { x, y }, pointer: { x: press.clientX, y: press.clientY } };
      },
      move: (pointer) => this.drag && this.dragTo({ ...this.drag, pointer }),
      turn: this.rotate,
      end: (dropped) => {
        if (dropped) this.drop();
        if (this.current.hand) this.release();
      },
    });
  }

  readonly rotate = (): void => {
    const { hand } = this.current;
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
      this.aim(at(clamped(this.run.state(), item, { ...hand.aim.spot, turns })));
    }
  };

  nudge(by: Point): void {
    const aim = this.current.hand?.aim;
    const item = this.item();
    if (item && aim?.at === 'spot') this.aim(at(nudged(this.run.state(), item, aim.spot, by)));
  }

  /** The mouse aims at whatever a click would act on. Within one target it leaves the aim alone. */
  hover(target: Target | null): void {
    const { hand } = this.current;
    if (!hand || this.drag || same(target, this.hovered)) return;
    this.hovered = target;
    if (target?.at === 'cell') {
      if (this.item()) this.aim(this.aimAtCell(target));
    } else if (target?.at === 'goods') {
      const { uid } = target;
      if (this.joins(uid)) this.aim({ at: 'partner', uid });
      else if (hand.aim?.at !== 'spot' || sameSource(hand.source, { uid }))
        this.aim(this.resting());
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
    const { hand } = this.current;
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
      if (aim?.at === 'spot' && displacedAt(this.run.state(), item, aim.spot).length > 0) return;
    }
    this.drop();
  };

  readonly show = (member: number): void => {
    this.set({ focus: member });
    if (this.item()) this.aim(this.bestAim(member));
  };

  /** Lets go. What would use up an item is only proposed. A refusal leaves the thing in hand. */
  drop(aim = this.current.hand?.aim ?? null): void {
    const { hand } = this.current;
    if (!hand) return;
    const actions = dropOf(this.run.state(), { ...hand, aim });
    if (aim?.at === 'partner' && this.item()) {
      this.drag = null;
      this.set({ hand: null, proposal: { source: hand.source, into: aim.uid } });
    } else {
      this.play(actions);
    }
  }

  /** Plays actions, and empties the hand unless they are refused. */
  readonly play = (actions: readonly Action[]): void => {
    if (actions.length === 0 || this.run.play(actions)) this.release();
  };

  private take(source: GoodsSource, { uid }: Goods, dragging: boolean): void {
    const turns = spotOf(this.run.state(), uid)?.turns ?? 0;
    this.hovered = null;
    this.set({ hand: { source, turns, turned: false, aim: null, dragging } });
  }

  private dragTo(drag: Drag): void {
    const state = this.run.state();
    const { hand } = this.current;
    const held = hand && heldIn(state, hand.source);
    this.drag = drag;
    if (held) this.aim(aimOf(state, hand, held, drag));
    this.notify();
  }

  private aim(aim: Aim | null): void {
    const { hand } = this.current;
    if (!hand || same(aim, hand.aim)) return;
    const spot = aim?.at === 'spot' ? aim.spot : null;
    clearTimeout(this.dwellTimer);
    if (!spot) {
      this.set({ hand: { ...hand, aim } });
    } else if (hand.dragging) {
      this.set({ hand: { ...hand, aim } });
      this.dwellTimer = setTimeout(() => this.set({ focus: spot.member }), DWELL_MS);
    } else {
      this.set({ hand: { ...hand, aim, turns: spot.turns }, focus: spot.member });
    }
  }

  private resting(): Aim | null {
    const { hand, focus } = this.current;
    const item = this.item();
    return (
      (hand && item && at(restingSpot(this.run.state(), item, hand, focus))) ?? { at: 'stash' }
    );
  }

  private bestAim(member: number, point?: Point): Aim | null {
    const { hand } = this.current;
    const item = this.item();
    return hand && item && at(bestSpot(this.run.state(), item, hand, member, point));
  }

  /** Where nothing fits, the ghost still goes to the cell, and shows that it is refused. */
  private aimAtCell({ member, point }: CellTarget): Aim | null {
    const { hand } = this.current;
    const item = this.item();
    if (!hand || !item) return null;
    const plain = { member, ...point, turns: hand.turns };
    return this.bestAim(member, point) ?? at(clamped(this.run.state(), item, plain));
  }

  private ghostCovers({ member, point }: CellTarget): boolean {
    const aim = this.current.hand?.aim;
    const item = this.item();
    if (!item || aim?.at !== 'spot' || aim.spot.member !== member) return false;
    return (cellsOf(item.spec.shape, aim.spot) & cellAt(point)) !== 0;
  }

  private joins(uid: number): boolean {
    const state = this.run.state();
    const { hand } = this.current;
    const into = findGoods(state, uid);
    return !!hand && !!into && joinActionsOf(state, hand.source, into).length > 0;
  }

  /** What is held, if it is an item: parts and modules have no shape. */
  private item(): Item | null {
    const { hand } = this.current;
    const held = hand && heldIn(this.run.state(), hand.source);
    return held && isItem(held) ? held : null;
  }

  private boxOf(goods: Goods): { width: number; height: number } {
    return isItem(goods)
      ? footprintOf(goods.spec.shape, this.current.hand?.turns)
      : { width: 1, height: 1 };
  }

  private set(change: Partial<HandState>): void {
    this.current = { ...this.current, ...change };
    this.notify();
  }
}

import type { Point } from '@chaosforge/engine';

/** A press that moves less than this is a click or a tap. */
const SLOP_PX = 6;

export interface DragListener {
  start(): void;
  move(pointer: Point): void;
  /** A second finger came down. */
  turn(): void;
  end(dropped: boolean): void;
}

/** Follows a press to its end, and tells of it only if it becomes a drag. */
export function followDrag(press: PointerEvent, listener: DragListener): void {
  const following = new AbortController();
  const { signal } = following;
  let dragging = false;

  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    if (!dragging && Math.hypot(x - press.clientX, y - press.clientY) < SLOP_PX) return;
    if (!dragging) listener.start();
    dragging = true;
    listener.move({ x, y });
  };
  const end = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    following.abort();
    if (!dragging) return;
    swallowClick();
    listener.end(type === 'pointerup');
  };

  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
  addEventListener('pointerdown', ({ isPrimary }) => dragging && !isPrimary && listener.turn(), {
    signal,
  });
}

/** The browser ends a drag with a click on whatever holds both its ends. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}

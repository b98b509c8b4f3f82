/*
 * Drops the second half of a double press, for every control on the site. A press is a second one
 * when it is at the place, or on the key, of the press before, and comes too soon for the player to
 * have seen what that one did. A press anywhere else always lands, however quickly it follows.
 *
 * A control that is meant to be pressed many times over, such as Undo, is marked `data-repeatable`,
 * or lies in an element that is.
 */

/** Two presses closer together than this are one gesture. */
const DOUBLE_PRESS_MS = 400;
/** Nobody sees a change and answers it faster than this. */
const REACTION_MS = 300;
/** How far apart the two touches of a double tap can fall. */
const REACH_PX = 32;

const CONTROLS = 'button, a, label, summary, input, select, textarea';
const WORKED_BY: Readonly<Partial<Record<string, string>>> = {
  Enter: 'button, a, summary, input',
  ' ': 'button, summary, [type=checkbox]',
};

interface Press {
  readonly at: number;
  readonly control: Element;
  readonly key?: string;
  readonly point?: { readonly x: number; readonly y: number };
  /** What lay within reach of the point before the press took effect, and where. */
  readonly neighbours?: ReadonlyMap<Element, DOMRect>;
}

let last: Press | undefined;
let answeredAt = -Infinity;
const awaitingAnswer = new WeakSet<Element>();
const appearedAt = new WeakMap<Node, number>();
const secondKeys = new WeakSet<Event>();
let droppingClick = false;

function controlOf(element: Element): Element {
  return element.closest(CONTROLS) ?? element;
}

function contains({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function neighboursOf(x: number, y: number): Map<Element, DOMRect> {
  const steps = [-REACH_PX, 0, REACH_PX];
  const around = steps.flatMap((across) =>
    steps.flatMap((down) => document.elementFromPoint(x + across, y + down) ?? []),
  );
  return new Map(
    around
      .map(controlOf)
      .map((control) => [control, control.getBoundingClientRect()] as const)
      .filter(([, box]) => !contains(box, x, y)),
  );
}

function isAtSamePlace(before: Press, { control, point }: Press): boolean {
  if (!before.point || !point) return false;
  if (control === before.control) return true;
  const stood = before.neighbours?.get(control);
  if (stood && contains(stood, point.x, point.y)) return false;
  return Math.hypot(point.x - before.point.x, point.y - before.point.y) <= REACH_PX;
}

function isTooSoon(before: Press, { at, control }: Press): boolean {
  let changedAt = answeredAt;
  for (let node: Node | null = control; node; node = node.parentNode) {
    changedAt = Math.max(changedAt, appearedAt.get(node) ?? -Infinity);
  }
  return (
    at - before.at < DOUBLE_PRESS_MS || at - changedAt < REACTION_MS || awaitingAnswer.has(control)
  );
}

function isRepeatable(before: Press, { control }: Press): boolean {
  return control.closest('[data-repeatable]')?.contains(before.control) ?? false;
}

/** A tap sends `mousedown` too, once it is known to be neither a scroll nor a drag. */
function onMouseDown(event: MouseEvent): void {
  const { target, button, detail, clientX: x, clientY: y, timeStamp: at } = event;
  const before = last;
  last = undefined;
  droppingClick = false;
  if (button !== 0 || !(target instanceof Element)) return;
  last = { at, control: controlOf(target), point: { x, y }, neighbours: neighboursOf(x, y) };
  if (!before || !isAtSamePlace(before, last) || isRepeatable(before, last)) return;
  // `detail` counts clicks by the system's own setting, which a slow hand has made longer.
  if (detail !== 2 && !isTooSoon(before, last)) return;
  droppingClick = true;
  event.stopPropagation();
  // A double click still selects a word, but it does not move the focus.
  if (last.control !== before.control || target.closest('button')) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  // A click with no detail was made by a key or by a script.
  if (!droppingClick || event.detail === 0) return;
  droppingClick = false;
  event.preventDefault();
  event.stopPropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const { target, key, repeat, timeStamp: at } = event;
  const before = last;
  last = undefined;
  // An input method takes Enter to settle a word. Safari tells of that only by the code 229.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (event.isComposing || event.keyCode === 229 || !(target instanceof Element)) return;
  last = { at, control: target, key };
  if (!repeat && !(before?.key === key && isTooSoon(before, last))) return;
  secondKeys.add(event);
  const worked = WORKED_BY[key];
  if (!worked || !target.matches(worked) || (before && isRepeatable(before, last))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Whether this key is being held down, or is the second half of a double press. */
export function isSecondPress(event: KeyboardEvent): boolean {
  return secondKeys.has(event);
}

/**
 * For a request that changes something. The control last pressed takes no other press until the
 * function that this returns is called, and the player has had time to see the answer.
 */
export function guardUntilAnswered(): () => void {
  const control = last?.control;
  if (control) awaitingAnswer.add(control);
  return () => {
    if (control) awaitingAnswer.delete(control);
    answeredAt = performance.now();
  };
}

export function guardPresses(): void {
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  new MutationObserver((records) => {
    const now = performance.now();
    for (const { addedNodes } of records) for (const node of addedNodes) appearedAt.set(node, now);
  }).observe(document.body, { childList: true, subtree: true });
}

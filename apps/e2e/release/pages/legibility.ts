import type { Locator } from 'playwright-core';

/**
 * What keeps the text and buttons in an element from being read or pressed. What a box has scrolled
 * away is not a fault, since the player can scroll to it.
 */
export function faultsIn(root: Locator): Promise<string[]> {
  return root.evaluate((root) => {
    const TYPE_MIN = 12;
    const SLACK = 1.5;
    const faults = [];
    const named = (node) => `“${(node.ariaLabel ?? node.textContent).trim().slice(0, 30)}”`;
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
    const within = (a, b) =>
      a.left >= b.left - SLACK &&
      a.right <= b.right + SLACK &&
      a.top >= b.top - SLACK &&
      a.bottom <= b.bottom + SLACK;
    function* ancestorsOf(element) {
      for (let node = element; node; node = node.parentElement) {
        yield node;
        if (node === root) return;
      }
    }
    const isShown = (element) =>
      element.checkVisibility() &&
      ![...ancestorsOf(element)].some((node) => getComputedStyle(node).clipPath === 'inset(50%)');

    /** The part of a box that is not scrolled away. A box that is cut off for good is a fault. */
    function seenOf(box, element, name) {
      const { left, right } = box;
      let { top, bottom } = box;
      for (const node of ancestorsOf(element)) {
        const { overflowY, position } = getComputedStyle(node);
        const frame = node.getBoundingClientRect();
        if (overflowY === 'auto') {
          if (left < frame.left - SLACK || right > frame.right + SLACK) {
            if (node.scrollHeight > node.clientHeight) faults.push(`${name} runs off sideways`);
            return null;
          }
          [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
          if (bottom <= top) return null;
        } else if (overflowY !== 'visible' && !within({ left, right, top, bottom }, frame)) {
          faults.push(`${name} is cut off`);
        }
        if (position === 'fixed') break;
      }
      if (left < -SLACK || right > innerWidth + SLACK) faults.push(`${name} is outside the window`);
      return { left, right, top, bottom };
    }

    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const element = text.parentElement;
      // Badges and key caps repeat what a card says in full.
      if (!text.data.trim() || !isShown(element) || element.closest('span[aria-hidden], kbd'))
        continue;
      const size = parseFloat(getComputedStyle(element).fontSize);
      if (size < TYPE_MIN) faults.push(`${named(text)} is set in ${size} px`);
      const range = document.createRange();
      range.selectNodeContents(text);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const middle = (top + bottom) / 2;
        const letters = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
        const button = element.closest('button');
        const floats = getComputedStyle(element).position === 'absolute';
        if (button && !floats && !within(letters, button.getBoundingClientRect())) {
          faults.push(`${named(text)} spills out of its button`);
        }
        const box = seenOf(letters, element, named(text));
        if (box && !floats) lines.push({ node: text, box });
      }
    }

    // The box of an item in a satchel takes in cells that its shape leaves to others, and an
    // offer's lock lies on its corner by design.
    const buttons = [...root.querySelectorAll('button:not([data-art])')]
      .filter((button) => isShown(button) && !button.matches('[data-offer] > :not(:first-child)'))
      .map((node) => ({ node, box: seenOf(node.getBoundingClientRect(), node, named(node)) }))
      .filter(({ box }) => box);
    const all = [...lines, ...buttons];
    for (const [index, one] of all.entries()) {
      for (const other of all.slice(index + 1)) {
        const apart = !one.node.contains(other.node) && !other.node.contains(one.node);
        if (apart && overlap(one.box, other.box))
          faults.push(`${named(one.node)} overlaps ${named(other.node)}`);
      }
    }
    return [...new Set(faults)];
  });
}

/** Whether all of an element is in the window, with nothing else lying over it. */
export function isInView(element: Locator): Promise<boolean> {
  return element.evaluate((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ].every(([across, down]) => {
      const hit = document.elementFromPoint(across, down);
      return node.contains(hit) || !!hit?.closest('[data-boons]');
    });
  });
}

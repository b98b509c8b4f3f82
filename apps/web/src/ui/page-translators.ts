/*
 * A page translator takes text nodes out of the page and puts its own in their place. React still
 * holds the old ones, so a figure would stop changing, and removing one would crash the page.
 * This notes what became of every text node that leaves its parent. If React touches that node
 * again, the changes to its parent are undone first, and the translator then starts on fresh text.
 */

interface Rewrite {
  readonly parent: Node;
  readonly records: MutationRecord[];
}

const byOriginal = new WeakMap<Node, Rewrite>();
const byReplacement = new WeakMap<Node, Rewrite>();

function note(batch: readonly MutationRecord[]): void {
  const formerParents = new Map<Node, Node>();
  for (const { target, removedNodes } of batch) {
    for (const node of removedNodes) {
      if (node instanceof Text || byReplacement.has(node)) formerParents.set(node, target);
    }
  }
  if (formerParents.size === 0) return;

  const rewrites = new Map<Node | null, Rewrite>();
  for (const parent of formerParents.values()) rewrites.set(parent, { parent, records: [] });
  for (const record of batch) {
    // Translators join neighbouring text nodes, which changes the text of the first.
    const { target } = record;
    const parent =
      target instanceof Text ? (formerParents.get(target) ?? target.parentNode) : target;
    rewrites.get(parent)?.records.push(record);
  }
  for (const rewrite of rewrites.values()) {
    const removed = rewrite.records.flatMap(({ removedNodes }) => [...removedNodes]);
    // A change of language, or a return to the original, replaces the replacements.
    const earlier = new Set(removed.map((node) => byReplacement.get(node)));
    for (const other of earlier) other?.records.push(...rewrite.records);
    for (const node of removed) if (node instanceof Text) byOriginal.set(node, rewrite);
    for (const { addedNodes } of rewrite.records) {
      for (const node of addedNodes) byReplacement.set(node, rewrite);
    }
  }
}

function undo({ parent, records }: Rewrite): void {
  const isChild = (node?: Node | null): node is ChildNode => node?.parentNode === parent;
  for (const record of records.splice(0).reverse()) {
    const { target, addedNodes, removedNodes, previousSibling, nextSibling, oldValue } = record;
    const added = [...addedNodes].filter(isChild);
    if (target instanceof Text) target.data = oldValue ?? '';
    else if (added[0]) added[0].before(...removedNodes);
    else if (isChild(previousSibling)) previousSibling.after(...removedNodes);
    else if (isChild(nextSibling)) nextSibling.before(...removedNodes);
    else for (const node of removedNodes) parent.appendChild(node);
    for (const node of added) node.remove();
  }
}

export function surviveTranslators(): void {
  const observer = new MutationObserver(note);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  function restore(node: Node): void {
    note(observer.takeRecords());
    const rewrite = byOriginal.get(node);
    if (rewrite) undo(rewrite);
    observer.takeRecords();
  }

  // These three are all the ways in which React touches a text node that it has already placed.
  const { prototype } = Node;
  const native = Object.getOwnPropertyDescriptors(prototype);
  prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (child.parentNode !== this) restore(child);
    native.removeChild.value?.call(this, child);
    return child;
  };
  prototype.insertBefore = function <New extends Node>(
    this: Node,
    node: New,
    next: Node | null,
  ): New {
    if (next && next.parentNode !== this) restore(next);
    native.insertBefore.value?.call(this, node, next);
    return node;
  };
  Object.defineProperty(prototype, 'nodeValue', {
    set(this: Node, text: string | null) {
      if (!this.isConnected) restore(this);
      native.nodeValue.set?.call(this, text);
    },
  });
}

import { ELEMENTS, RARITIES, entryAt, sumOf } from '@chaosforge/engine';
import type { Element, Position } from '@chaosforge/engine';
import { act, newHub, type Hub, type HubAction, type Rulebook, type Ward } from '@chaosforge/hub';
import type { Economy } from '../balance/economy.js';
import { botDice } from '../policies/index.js';

/** Something that a steady player buys with Ochl, and the day by which they should have it. */
export interface Purchase {
  readonly name: string;
  readonly byDay: number;
  readonly order: (hub: Hub) => HubAction;
}

/** The squad that the player fields, in the order in which slots are given out. */
export const LINE_UP: readonly Position[] = [
  'knight',
  'ochler',
  'mage',
  'ochler',
  'chimera_sage',
  'magnum',
  'knight',
  'mage',
  'ochler',
  'chimera_sage',
];

const POEM = 'Wake in the ward,\nsmall beast of my making,\nand climb with me.';

function recruit(position: Position, byDay: number, special = false): Purchase {
  return {
    name: special ? 'the special ochler' : position,
    byDay,
    order: ({ serial }) => ({ type: 'recruit', position, special, serial }),
  };
}

function promotion(byDay: number): Purchase {
  const order = (hub: Hub): HubAction => {
    const least = hub.roster.findLast(({ position }) => position === 'ochler');
    return { type: 'promote', member: least?.id ?? 0 };
  };
  return { name: 'magnum', byDay, order };
}

/** A body of that many cells in reading order, and a trait's worth of reagents after it. */
function wardOf({ hubRules: { crafting } }: Rulebook, element: Element, cells: number): Ward {
  const essence = crafting.materials.find((material) => material.element === element);
  const reagent = crafting.materials.find(({ trait }) => trait !== null);
  return Array.from({ length: crafting.wardSide ** 2 }, (_, cell) => {
    if (cell < cells) return essence?.id ?? null;
    return cell < cells + crafting.reagentsPerTrait ? (reagent?.id ?? null) : null;
  });
}

function orb(book: Rulebook, element: Element, rarity: number, byDay: number): Purchase {
  const ward = wardOf(book, element, book.hubRules.crafting.bodyCells[entryAt(RARITIES, rarity)]);
  return {
    name: `${entryAt(RARITIES, rarity)} ${element} orb`,
    byDay,
    order: ({ serial }) => ({ type: 'craft', ward, poem: POEM, serial }),
  };
}

/**
 * All that is worth its price, in order: the line-up, two small orbs, the special ochler, and then
 * an orb of the highest rarity and tier for each element, at three copies in five days.
 */
export function purchasesOf(book: Rulebook): Purchase[] {
  const copies = 2 ** (book.hubRules.crafting.tierMax - 1);
  const collection = ELEMENTS.flatMap((element) => Array<Element>(copies).fill(element));
  return [
    recruit('mage', 1),
    recruit('ochler', 2),
    recruit('chimera_sage', 3),
    recruit('ochler', 4),
    promotion(4),
    recruit('knight', 7),
    recruit('mage', 7),
    orb(book, 'fire', 1, 9),
    orb(book, 'water', 1, 10),
    recruit('ochler', 12),
    recruit('chimera_sage', 14),
    recruit('ochler', 21, true),
    ...collection.map((element, index) =>
      orb(book, element, RARITIES.length - 1, 28 + Math.floor((5 * index) / 3)),
    ),
  ];
}

/** What each purchase costs a player who has made all the earlier ones. */
export function stagesOf(book: Rulebook): Economy['stages'] {
  const context = { ...book, nowMs: 0, dice: botDice('prices') };
  const start = newHub(context);
  const knight = { id: 0, position: 'knight', talent: null, special: false } as const;
  let hub: Hub = {
    ...start,
    firstTrialDone: true,
    roster: [...start.roster, knight],
    seals: book.rules.chapters.map(({ chapter }) => chapter),
    balances: { ...start.balances, OCHL: Number.MAX_SAFE_INTEGER },
  };
  return purchasesOf(book).map(({ name, byDay, order }) => {
    const bought = act(context, hub, order(hub));
    if (!bought.ok) throw new RangeError(`The hub will not sell ${name}: ${bought.refusal}.`);
    hub = { ...bought.hub, orbs: [] };
    return { name, cost: -sumOf(bought.postings, ({ amounts }) => amounts.OCHL ?? 0), by: byDay };
  });
}

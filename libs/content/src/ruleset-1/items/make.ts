import { POSITIONS, countCells, floorPower, footprintOf, percentOf } from '@chaosforge/engine';
import type {
  Attack,
  ByTier,
  Effect,
  Frame,
  ItemSpec,
  Position,
  Rarity,
  Row,
} from '@chaosforge/engine';
import { self } from '../../kit/effects.js';

/** With the 8% step of its stats, this makes each tier of a weapon deal about 1.7 times the last. */
const TEMPER = self('temper', [0, 40, 100, 185, 305]);

const DURABILITY: ByTier = [4, 5, 6, 7, 8];
const DURABILITY_BONUS: Record<Rarity, number> = {
  common: 0,
  uncommon: 0,
  rare: 0,
  epic: 2,
  legendary: 2,
};
const CONSUMABLE_DURABILITY_LOSS = 2;

const BASE_CHIMERA = 12;
const ORB_RARITY_PERCENT: Record<Rarity, number> = {
  common: 100,
  uncommon: 115,
  rare: 145,
  epic: 195,
  legendary: 260,
};

const CASTERS: readonly Position[] = POSITIONS.filter((position) => position !== 'ochler');

type Card = Pick<ItemSpec, 'id' | 'rarity' | 'shape' | 'effects'> &
  Partial<Pick<ItemSpec, 'element' | 'tags' | 'positions' | 'slot' | 'atk' | 'hp' | 'def'>> & {
    readonly likes?: ItemSpec['synergyTags'];
    readonly upkeep: number;
  };

function item(card: Card, origin: ItemSpec['origin'], category: ItemSpec['category']): ItemSpec {
  const { id, rarity, shape, upkeep, atk = 0, hp = 0, def = 0 } = card;
  const extra =
    DURABILITY_BONUS[rarity] - (category === 'consumable' ? CONSUMABLE_DURABILITY_LOSS : 0);
  const [a, b, c, d, e] = DURABILITY;
  return {
    kind: 'item',
    id,
    origin,
    category,
    rarity,
    element: card.element ?? null,
    shape,
    tags: [category, ...(card.tags ?? [])],
    synergyTags: card.likes ?? [],
    positions: card.positions ?? POSITIONS,
    slot: card.slot ?? null,
    atk,
    hp,
    def,
    upkeep: [upkeep, upkeep, upkeep, upkeep, upkeep],
    durability:
      origin === 'artifact' ? [a + extra, b + extra, c + extra, d + extra, e + extra] : null,
    attack: null,
    frame: null,
    chimera: null,
    effects: atk > 0 && origin !== 'oopart' ? [...card.effects, TEMPER] : card.effects,
  };
}

type Attacker = Pick<Attack, 'spd' | 'style'> & Partial<Pick<Attack, 'aim'>>;

function attackOf({ spd, style, aim = 'front' }: Attacker): Attack {
  return { spd, style, aim };
}

export function weapon(card: Card & Attacker & { readonly frame: Frame }): ItemSpec {
  const positions = card.style === 'cast' ? CASTERS : POSITIONS;
  const base = item({ positions, ...card }, 'artifact', 'weapon');
  return { ...base, attack: attackOf(card), frame: card.frame };
}

export function armour(card: Card): ItemSpec {
  return item(card, 'artifact', 'armour');
}

export function accessory(card: Card): ItemSpec {
  return item(card, 'artifact', 'accessory');
}

export function consumable(card: Card): ItemSpec {
  return item(card, 'artifact', 'consumable');
}

export function oopart(card: Card): ItemSpec {
  return item(card, 'oopart', 'relic');
}

interface ChimeraCard extends Attacker {
  readonly row: Row;
  /** Percentages of the orb's power. */
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
  readonly effects: readonly Effect[];
}

export function orb(card: Omit<Card, 'effects'> & { readonly chimera: ChimeraCard }): ItemSpec {
  const { rarity, shape, chimera } = card;
  const cells = countCells(footprintOf(shape).cells);
  const power = floorPower([BASE_CHIMERA * ORB_RARITY_PERCENT[rarity], 100], cells, [7, 20]);
  const atk = percentOf(power, chimera.atk);
  const likes = ['orb', 'gem'];
  return {
    ...item({ likes, ...card, atk, positions: ['chimera_sage'], effects: [] }, 'orb', 'orb'),
    chimera: {
      power,
      hp: percentOf(power, chimera.hp),
      def: percentOf(power, chimera.def),
      row: chimera.row,
      attack: attackOf(chimera),
      effects: chimera.effects,
    },
  };
}

import type { ChapterSpec, Element, MonsterSpec, Position } from '@chaosforge/engine';

type SpeciesCard = Pick<MonsterSpec, 'id' | 'archetype' | 'element'> &
  Partial<Pick<MonsterSpec, 'affinities' | 'effects'>>;

interface BossCard extends SpeciesCard {
  readonly heft: MonsterSpec['heft'];
  readonly skill: string;
  readonly hardensTo: readonly Element[];
}

interface ChapterCard extends Omit<ChapterSpec, 'draft' | 'species' | 'encounters'> {
  /** The squad that Arena lends to a player who does not choose. */
  readonly squad: readonly Position[];
  /** Shared by the chapter's species. */
  readonly heft: MonsterSpec['heft'];
  readonly species: readonly SpeciesCard[];
  /** The bosses of local floors 5 and 10. */
  readonly gatekeeper: BossCard;
  readonly lord: BossCard;
}

/**
 * Who can be drafted, and from which chapter. A second ochler doubles the pay, which outweighs any
 * fighter, so it joins the pool only where the usual squad has room for it.
 */
const POOL: readonly (readonly [Position, number])[] = [
  ['ochler', 1],
  ['ochler', 2],
  ['knight', 1],
  ['knight', 1],
  ['mage', 1],
  ['mage', 1],
  ['chimera_sage', 2],
  ['magnum', 3],
];

type Ramp = readonly (readonly ('plain' | 'elite' | 'gatekeeper' | 'lord')[])[];

/** In chapter I the monsters themselves grow fivefold. */
const GENTLE_RAMP: Ramp = [
  ['plain'],
  ['plain', 'plain'],
  ['plain', 'plain'],
  ['plain', 'elite'],
  ['plain', 'gatekeeper'],
  ['plain', 'plain', 'plain'],
  ['plain', 'plain', 'elite'],
  ['plain', 'plain', 'plain', 'plain'],
  ['plain', 'plain', 'plain', 'elite'],
  ['plain', 'plain', 'plain', 'lord'],
];

/** Later they hardly grow within a chapter, so their numbers and their elites must. */
const STEEP_RAMP: Ramp = [
  ['plain'],
  ['plain', 'plain'],
  ['plain', 'plain'],
  ['plain', 'plain', 'plain'],
  ['plain', 'plain', 'gatekeeper'],
  ['plain', 'plain', 'plain', 'elite'],
  ['plain', 'plain', 'plain', 'plain', 'elite'],
  ['plain', 'plain', 'plain', 'elite', 'elite'],
  ['plain', 'plain', 'elite', 'elite', 'elite'],
  ['plain', 'plain', 'elite', 'elite', 'lord'],
];

function speciesOf(card: SpeciesCard, heft: MonsterSpec['heft']): MonsterSpec {
  const { id, archetype, element, affinities = {}, effects = [] } = card;
  return { id, archetype, heft, element, affinities, effects, boss: null };
}

function bossOf(card: BossCard): MonsterSpec {
  return { ...speciesOf(card, card.heft), boss: { skill: card.skill, hardensTo: card.hardensTo } };
}

export function chapter(card: ChapterCard): ChapterSpec {
  const { squad, heft, species, gatekeeper, lord, ...figures } = card;
  const pool = POOL.filter(([, from]) => from <= card.chapter).map(([position]) => position);
  const bosses = { gatekeeper: bossOf(gatekeeper), lord: bossOf(lord) };
  const ramp = card.chapter === 1 ? GENTLE_RAMP : STEEP_RAMP;
  return {
    ...figures,
    draft: { size: squad.length, pool, usual: squad },
    species: species.map((one) => speciesOf(one, heft)),
    encounters: ramp.map((floor) =>
      floor.map((place) => (place === 'gatekeeper' || place === 'lord' ? bosses[place] : place)),
    ),
  };
}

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

/** Who can be drafted, and from which chapter. */
const POOL: readonly (readonly [Position, number])[] = [
  ['ochler', 1],
  ['ochler', 1],
  ['knight', 1],
  ['knight', 1],
  ['mage', 1],
  ['mage', 1],
  ['chimera_sage', 2],
  ['magnum', 3],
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
  // Larger squads meet one more monster on the last floors.
  const extra = squad.length > 3 ? (['plain'] as const) : [];
  return {
    ...figures,
    draft: { size: squad.length, pool, usual: squad },
    species: species.map((one) => speciesOf(one, heft)),
    encounters: [
      ['plain'],
      ['plain', 'plain'],
      ['plain', 'elite'],
      ['plain', 'plain', 'plain'],
      ['plain', bossOf(gatekeeper)],
      ['plain', 'plain', 'plain'],
      ['plain', 'plain', 'elite'],
      ['plain', 'plain', 'plain', 'plain', ...extra],
      ['plain', 'plain', 'plain', 'elite', ...extra],
      ['plain', 'plain', 'plain', bossOf(lord)],
    ],
  };
}

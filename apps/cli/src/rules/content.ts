import {
  describeEffects,
  describeGrant,
  describeMonster,
  describeSkill,
  describeSynergy,
  describeWare,
} from '@chaosforge/content';
import type { Grant, MonsterSpec, Ruleset } from '@chaosforge/engine';
import { english, nameOf, sentences } from './english.js';
import { list } from './section.js';

// Items and monsters stand in full in their own sections, and by id in the others.

const idOf = ({ id }: { id: string }): string => id;
const blankIfZero = (figure: number): number | '' => figure || '';

function describeGrants(rules: Ruleset, grants: readonly Grant[]): string {
  return sentences(grants.map((grant) => describeGrant(rules, grant, 1)));
}

const chapters = list(
  (rules) =>
    rules.chapters.map((chapter) => ({
      ...chapter,
      species: chapter.species.map(idOf),
      bosses: chapter.encounters
        .flat()
        .filter((foe): foe is MonsterSpec => typeof foe !== 'string' && foe.boss !== null)
        .map(idOf),
      encounters: chapter.encounters.map((foes) =>
        foes.map((foe) => (typeof foe === 'string' ? foe : foe.id)),
      ),
    })),
  (chapter) => ({
    Chapter: chapter.chapter,
    Biome: nameOf('biome', chapter.biome),
    Element: chapter.element,
    'Grade %': chapter.gradePercent,
    Stipend: chapter.stipend,
    Squad: chapter.draft.size,
    Bosses: chapter.bosses.map((id) => nameOf('monster', id)).join(', '),
  }),
);

const positions = list(
  (rules) =>
    Object.values(rules.positions).map((position) => ({
      ...position,
      starter: position.starter.id,
      body: position.body?.id ?? null,
    })),
  ({ id, hp, def, row, starter, skill }, rules) => ({
    Position: nameOf('position', id),
    HP: hp,
    DEF: def,
    Row: row,
    Starter: nameOf('item', starter),
    Skill: skill ? english(describeSkill(rules, skill)) : '',
  }),
);

const items = list(
  (rules) => rules.items,
  (item, rules) => ({
    Item: nameOf('item', item.id),
    Origin: item.origin,
    Rarity: item.rarity,
    Element: item.element ?? '',
    Shape: item.shape.join('/'),
    ATK: blankIfZero(item.atk),
    SPD: item.attack?.spd ?? '',
    HP: blankIfZero(item.hp),
    DEF: blankIfZero(item.def),
    Upkeep: item.upkeep[0],
    'At tier 1': sentences(describeWare(rules, item)),
  }),
);

const fusions = list(
  (rules) => rules.fusions.map((fusion) => ({ ...fusion, output: fusion.output.id })),
  ({ inputs, output }) => ({
    Oopart: nameOf('item', output),
    'Fused from': inputs.map((id) => nameOf('item', id)).join(' + '),
  }),
);

const fittings = list(
  (rules) => rules.fittings,
  (fitting, rules) => ({
    Fitting: nameOf('fitting', fitting.id),
    Kind: fitting.kind === 'part' ? `part (${fitting.socket})` : 'module',
    Rarity: fitting.rarity,
    'At level 1': sentences(describeWare(rules, fitting)),
    Fits: fitting.fits.join(', '),
  }),
);

const synergies = list(
  (rules) => rules.synergies,
  (synergy, rules) => ({
    Synergy: nameOf('synergy', synergy.id),
    Needs: english(describeSynergy(synergy)),
    Gives: sentences(describeEffects(rules, synergy.effects)),
  }),
);

const archetypes = list(
  (rules) => rules.archetypes,
  ({ id, hp, atk, def, spd, row, effects }, rules) => ({
    Archetype: english({ key: `archetype.${id}` }),
    'HP %': hp,
    'ATK %': atk,
    'DEF %': def,
    'SPD %': spd,
    Row: row,
    Does: sentences(describeEffects(rules, effects)),
  }),
);

const monsters = list(
  (rules) => rules.monsters,
  (monster, rules) => ({
    Monster: nameOf('monster', monster.id),
    Archetype: monster.archetype.id,
    Boss: monster.boss ? 'yes' : '',
    Element: monster.element ?? '',
    Does: sentences(describeMonster(rules, monster)),
  }),
);

const blessings = list(
  (rules) => rules.blessings,
  ({ id, pool, grants }, rules) => ({
    Blessing: nameOf('blessing', id),
    Pool: pool,
    'On floor 1': describeGrants(rules, grants),
  }),
);

const ruins = list(
  (rules) => rules.ruins,
  ({ id, fates }, rules) => ({
    Ruin: nameOf('ruin', id),
    'Fates on floor 1': fates
      .map(({ percent, grants }) => `${percent}%: ${describeGrants(rules, grants)}`)
      .join(' | '),
  }),
);

export const content = {
  chapters,
  positions,
  items,
  fusions,
  fittings,
  synergies,
  archetypes,
  monsters,
  blessings,
  ruins,
};

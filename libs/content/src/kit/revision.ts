/*
 * Makes a ruleset out of an earlier one by naming only what differs.
 *
 *   revised(ruleset1, {
 *     id: 2,
 *     shop: { ownedPercent: 150 },
 *     items: { dagger: { atk: 9 } },
 *     monsters: { storm_roc: { heft: { hp: 1200 } } },
 *     chapters: { 4: { stipend: 160, speciesHeft: { atk: 165 } } },
 *   })
 */
import { POSITIONS, entryWithId } from '@chaosforge/engine';
import type { ChapterSpec, MonsterSpec, PositionSpec, Ruleset } from '@chaosforge/engine';

/** Some of a value's fields, at any depth. A list is replaced whole. */
type Patch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { readonly [Field in keyof T]?: Patch<T[Field]> }
    : T;

type Patches<T> = Readonly<Record<string, Patch<T>>>;

type ListedById = 'items' | 'fittings' | 'synergies' | 'monsters' | 'blessings' | 'ruins';

type ChapterPatch = Patch<Omit<ChapterSpec, 'chapter' | 'species'>> & {
  /** For all of the chapter's species, but not its bosses. */
  readonly speciesHeft?: Patch<MonsterSpec['heft']>;
};

type Revision = Patch<Omit<Ruleset, ListedById | 'chapters' | 'archetypes'>> & {
  readonly [List in ListedById]?: Patches<Ruleset[List][number]>;
} & { readonly id: number; readonly chapters?: Readonly<Record<number, ChapterPatch>> };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function patched<T>(base: T, patch: unknown): T {
  if (patch === undefined) return base;
  if (!isRecord(base) || !isRecord(patch)) return patch as T;
  const fields = Object.entries(patch).map(([field, value]) => [
    field,
    patched(base[field], value),
  ]);
  return { ...base, ...Object.fromEntries(fields) } as T;
}

/** It throws on an id that the list lacks, or a misspelt one would change nothing. */
function patchedById<T extends { readonly id: string }>(
  list: readonly T[],
  patches: Readonly<Record<string, unknown>> = {},
): T[] {
  for (const id of Object.keys(patches)) entryWithId(list, id);
  return list.map((entry) => patched(entry, patches[entry.id]));
}

function revisedMonsters(base: Ruleset, { chapters = {}, monsters }: Revision): MonsterSpec[] {
  const hefts = base.chapters.flatMap(({ chapter, species }) => {
    const heft = chapters[chapter]?.speciesHeft;
    return heft ? species.map(({ id }) => [id, { heft }] as const) : [];
  });
  return patchedById(patchedById(base.monsters, Object.fromEntries(hefts)), monsters);
}

function revisedChapter(base: ChapterSpec, patch: ChapterPatch = {}): ChapterSpec {
  return patched(
    base,
    Object.fromEntries(Object.entries(patch).filter(([field]) => field in base)),
  );
}

/** The engine tells specs apart by identity, so each mention of one must be the listed object. */
function relinked(rules: Ruleset): Ruleset {
  const item = ({ id }: { id: string }): PositionSpec['starter'] => entryWithId(rules.items, id);
  const monster = ({ id }: MonsterSpec): MonsterSpec => entryWithId(rules.monsters, id);
  const positions = { ...rules.positions };
  for (const id of POSITIONS) {
    const { starter, body } = positions[id];
    positions[id] = { ...positions[id], starter: item(starter), body: body && item(body) };
  }
  return {
    ...rules,
    positions,
    fusions: rules.fusions.map((fusion) => ({ ...fusion, output: item(fusion.output) })),
    chapters: rules.chapters.map((chapter) => ({
      ...chapter,
      species: chapter.species.map(monster),
      encounters: chapter.encounters.map((floor) =>
        floor.map((place) => (typeof place === 'string' ? place : monster(place))),
      ),
    })),
  };
}

export function revised(base: Ruleset, revision: Revision): Ruleset {
  const { items, fittings, synergies, blessings, ruins, chapters = {} } = revision;
  return relinked(
    patched(base, {
      ...revision,
      items: patchedById(base.items, items),
      fittings: patchedById(base.fittings, fittings),
      synergies: patchedById(base.synergies, synergies),
      blessings: patchedById(base.blessings, blessings),
      ruins: patchedById(base.ruins, ruins),
      monsters: revisedMonsters(base, revision),
      chapters: base.chapters.map((spec) => revisedChapter(spec, chapters[spec.chapter])),
    }),
  );
}

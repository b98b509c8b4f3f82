import { firstFit, footprintOf, haloOf, cellsOf, kitsOf } from '@chaosforge/engine';
import type { ItemSpec, RunState } from '@chaosforge/engine';
import { anItem, aWeapon } from './fixtures.js';
import { aRun, pieceOf } from './runs.js';

// A claim says what a piece of content must be seen to do, and never how much: amounts are open to
// tuning. These look at a satchel; those in `scenes.ts` watch a battle.

export interface Claim<Subject = Bearer> {
  readonly says: string;
  check(subject: Subject): void;
}

/** An item to look at, and whatever else must be so for the content under test to reach it. */
export interface Bearer {
  readonly spec: ItemSpec;
  readonly goods?: object;
  /** Items to put in the satchel's bottom row. */
  readonly company?: readonly ItemSpec[];
  readonly prepare?: (run: RunState) => RunState;
}

/** Makes one test of each claim, and one more that no content is left without any. */
export function testClaims(specs, table: Record<string, Claim<never>[]>, subjectOf): void {
  it('are all covered here', () => {
    expect(Object.keys(table).sort()).toEqual(specs.map(({ id }) => id).sort());
  });
  for (const spec of specs) {
    for (const { says, check } of table[spec.id] ?? []) {
      it(`${spec.id} ${says}`, () => check(subjectOf(spec)));
    }
  }
}

const WHOLE_GRID = footprintOf(['######', '######', '######', '######', '######']).cells;
const CORNER = { x: 0, y: 0, turns: 0 } as const;

/** The bearer's item, with the uid 1, in the corner of a large satchel. A neighbour has the uid 2. */
export function holderOf({ spec, goods, company = [] }: Bearer, neighbour?: ItemSpec) {
  const items: object[] = [{ spec, ...goods, ...CORNER }];
  const { x, y } = firstFit(['#'], haloOf(cellsOf(spec.shape, CORNER)));
  if (neighbour) items.push({ spec: neighbour, x, y });
  items.push(...company.map((other, place) => ({ spec: other, x: 1 + place, y: 4 })));
  return { position: spec.positions[0], cells: WHOLE_GRID, items };
}

const tagged = (tag: string) => aWeapon({ tags: tag === 'any' ? [] : [tag] });

/** The holder, with a probe beside its item and one far off, and a second member with a third. */
function probed(bearer: Bearer, probe: ItemSpec) {
  const holder = holderOf(bearer, probe);
  const far = holder.items.push({ spec: probe, x: 5, y: 2 });
  const bare = aRun({ squad: [holder, { items: [probe] }] });
  const run = bearer.prepare?.(bare) ?? bare;
  const [own, beside, inSatchel, inSquad] = [1, 2, far, far + 1].map((uid) => pieceOf(run, uid));
  return { kit: kitsOf(run)[0], own, beside, inSatchel, inSquad };
}

export const has = (stat): Claim => ({
  says: `has ${stat}`,
  check: (bearer) => expect(probed(bearer, anItem()).own.boosts[stat]).toBeGreaterThan(0),
});

export const gains = (stat, tag): Claim => ({
  says: `gains ${stat} from ${tag} neighbours`,
  check(bearer) {
    const bare = aRun({ squad: [holderOf(bearer)] });
    const alone = pieceOf(bearer.prepare?.(bare) ?? bare, 1).boosts[stat];
    const beside = probed(bearer, tagged(tag === 'empty' ? 'any' : tag)).own.boosts[stat];
    expect(tag === 'empty' ? alone - beside : beside - alone).toBeGreaterThan(0);
  },
});

export const lends = (stat, tag): Claim => ({
  says: `lends ${stat} to ${tag} neighbours`,
  check(bearer) {
    const { beside, inSatchel } = probed(bearer, tagged(tag));
    expect(beside.boosts[stat]).toBeGreaterThan(inSatchel.boosts[stat]);
  },
});

export const spreads = (stat, tag, reach: 'satchel' | 'squad' = 'satchel'): Claim => ({
  says: `gives ${stat} to ${tag} items in the whole ${reach}`,
  check(bearer) {
    const { inSatchel, inSquad } = probed(bearer, tagged(tag));
    expect([inSatchel.boosts[stat] > 0, inSquad.boosts[stat] > 0]).toEqual([
      true,
      reach === 'squad',
    ]);
  },
});

/** A stat of the member, where the others are stats of items. */
export const grants = (stat): Claim => ({
  says: `grants ${stat}`,
  check: (bearer) => expect(probed(bearer, anItem()).kit.boosts[stat]).toBeGreaterThan(0),
});

export const protects: Claim = {
  says: 'adds HP',
  check: (bearer) => expect(probed(bearer, anItem()).kit.hpMax).toBeGreaterThan(1000),
};

export const infuses = (element): Claim => ({
  says: `infuses its neighbours with ${element}`,
  check: (bearer) => expect(probed(bearer, aWeapon()).beside.element).toBe(element),
});

export const wards = (element): Claim => ({
  says: `wards against ${element}`,
  check: (bearer) => expect(probed(bearer, anItem()).kit.wards).toEqual([element]),
});

/** Whatever has ATK gains more from a tier than the 8% step. */
export const tempered: Claim = {
  says: 'is tempered by a merge',
  check(bearer) {
    const atkAt = (tier) => probed({ ...bearer, goods: { tier } }, anItem()).own.atk;
    expect(atkAt(5)).toBeGreaterThan(2 * atkAt(1));
  },
};

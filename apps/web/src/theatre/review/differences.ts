import type { Member, RunState } from '@chaosforge/engine';

/** What differs between two packings of one squad. */
export interface Differences {
  readonly members: readonly number[];
  /** The uids of the items that lie elsewhere, are new or have changed. */
  readonly items: readonly number[];
  readonly stash: boolean;
}

/** Each item in a satchel by its uid, with all that can differ about it. */
function placesIn({ members }: RunState): Map<number, string> {
  return new Map(
    members.flatMap(({ satchel }, member) =>
      satchel.map(({ item, x, y, turns }) => [
        item.uid,
        JSON.stringify([member, x, y, turns, item]),
      ]),
    ),
  );
}

export function differencesOf(played: RunState, better: RunState): Differences {
  const [before, after] = [placesIn(played), placesIn(better)];
  const uids = new Set([...before.keys(), ...after.keys()]);
  const items = [...uids].filter((uid) => before.get(uid) !== after.get(uid));
  const holdsOne = (member?: Member): boolean =>
    member?.satchel.some(({ item }) => items.includes(item.uid)) ?? false;
  const members = played.members.flatMap((member, index) => {
    const other = better.members[index];
    return member.row !== other?.row || holdsOne(member) || holdsOne(other) ? index : [];
  });
  const stashOf = ({ stash }: RunState): string => stash.map(({ uid }) => uid).join();
  return { members, items, stash: stashOf(played) !== stashOf(better) };
}

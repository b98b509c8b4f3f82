import type { Item, Member, Placed, RunState } from './state.js';

/*
 * Copies with some fields changed. A spread says the same, but on Node 20 a spread of a spread takes
 * ten times as long as a literal, and came to a quarter of the time that verifying a run takes.
 */

export function copyState(state: RunState, changes: Partial<RunState>): RunState {
  const copy: RunState = {
    rules: state.rules,
    ticket: state.ticket,
    phase: state.phase,
    ending: state.ending,
    floor: state.floor,
    floorsWon: state.floorsWon,
    outcomes: state.outcomes,
    reserve: state.reserve,
    members: state.members,
    stash: state.stash,
    stashSlots: state.stashSlots,
    offers: state.offers,
    foes: state.foes,
    choices: state.choices,
    blessings: state.blessings,
    auras: state.auras,
    favours: state.favours,
    synergiesFound: state.synergiesFound,
    fatigue: state.fatigue,
    monsterMeritThousandths: state.monsterMeritThousandths,
    battleTicks: state.battleTicks,
    nextUid: state.nextUid,
  };
  return Object.assign(copy, changes);
}

export function copyMember(member: Member, changes: Partial<Member>): Member {
  const { spec, recruit, row, cells, cellsBought, satchel } = member;
  return Object.assign({ spec, recruit, row, cells, cellsBought, satchel }, changes);
}

export function copyItem(item: Item, changes: Partial<Item>): Item {
  const { uid, spec, tier, paid, wear, scars, undercharged, fittings, marks } = item;
  return Object.assign(
    { uid, spec, tier, paid, wear, scars, undercharged, fittings, marks },
    changes,
  );
}

/** The same place, with another item in it. */
export function placedWith({ x, y, turns, cells }: Placed, item: Item): Placed {
  return { item, x, y, turns, cells };
}

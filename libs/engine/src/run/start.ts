import { newItem } from '../goods.js';
import { firstFit, footprintOf } from '../grid.js';
import { freeCellsOf } from '../loadout/pieces.js';
import { buyPrice, globalFloorOf } from '../numbers/formulas.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Member, RunState, Ticket } from '../state.js';
import { withCampaignTerms } from './campaign.js';
import { openFloor } from './floors.js';
import { withSatchel } from './inventory.js';
import { luckFrom } from './luck.js';
import { placedAt } from './packing.js';

/** The run as it stands after its first draw. */
export function startRun(rules: Ruleset, ticket: Ticket, key: string): RunState {
  const floor = globalFloorOf(ticket.chapter, 1);
  // A trial from the hub brings its sale home, so gear that each entry gives anew must fetch nothing.
  const startersAreWorthless = rules.finalSale && ticket.campaign;
  let nextUid = 1;
  const members = ticket.squad.map((recruit) => {
    const spec = rules.positions[recruit.position];
    const { cells } = footprintOf(rules.gear.satchel);
    let member: Member = { spec, recruit, row: spec.row, cells, cellsBought: 0, satchel: [] };
    for (const gift of spec.body ? [spec.body, spec.starter] : [spec.starter]) {
      const pose = firstFit(gift.shape, freeCellsOf(member));
      if (!pose) throw new RangeError(`${gift.id} does not fit a new ${spec.id}'s satchel.`);
      const paid = startersAreWorthless ? 0 : buyPrice(rules, gift.rarity, 1, floor);
      const item = newItem(nextUid++, gift, 1, paid);
      member = withSatchel(member, [...member.satchel, placedAt(item, pose)]);
    }
    return member;
  });
  const state: RunState = {
    rules,
    ticket,
    phase: 'shop',
    ending: null,
    floor,
    floorsWon: 0,
    outcomes: [],
    reserve: ticket.purse,
    members,
    stash: [],
    stashSlots: rules.gear.stashSlots,
    offers: [],
    foes: [],
    choices: [],
    blessings: [],
    auras: [],
    favours: { merges: 0, cells: 0, rows: 0, rerolls: 0 },
    synergiesFound: [],
    fatigue: ticket.fatigue,
    monsterMeritThousandths: 0,
    battleTicks: 0,
    nextUid,
  };
  return openFloor(withCampaignTerms(state, luckFrom(rules, key, 1)), luckFrom(rules, key, 0));
}

import { newItem } from '../goods.js';
import { entryWithId } from '../numbers/exact.js';
import { copyState } from '../copy.js';
import type { Boost } from '../rules/effects.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { ItemSpec } from '../rules/wares.js';
import type { RunState, TicketOrb } from '../state.js';
import { withGrants } from './blessings.js';
import { stashed } from './inventory.js';
import type { Luck } from './luck.js';

/** A crafted orb keeps the id of its kind, but is no twin of a bought one and merges with none. */
export function craftedSpecOf(rules: Ruleset, orb: TicketOrb): ItemSpec {
  const base = entryWithId(rules.items, orb.base);
  if (!base.chimera) throw new RangeError(`${base.id} is not an orb.`);
  const traits = orb.traits.flatMap((id) => entryWithId(rules.campaign.traits, id).effects);
  const poem: Boost = { kind: 'boost', stat: 'power', amount: orb.bonusPercent, reach: 'self' };
  return {
    ...base,
    effects: orb.bonusPercent > 0 ? [...base.effects, poem] : base.effects,
    chimera: { ...base.chimera, effects: [...base.chimera.effects, ...traits] },
  };
}

/** Gives a new run its kept blessing and its crafted orbs. */
export function withCampaignTerms(state: RunState, luck: Luck): RunState {
  const { rules, ticket, nextUid } = state;
  if (!ticket.campaign) return state;
  const { orbs, blessing } = ticket.campaign;
  // Nothing was paid for them in this trial, so they cannot be sold for Ochl again and again.
  const items = orbs.map((orb, at) =>
    newItem(nextUid + at, craftedSpecOf(rules, orb), orb.tier, 0),
  );
  const next = stashed(copyState(state, { nextUid: nextUid + items.length }), items);
  if (blessing === null) return next;
  const spec = entryWithId(rules.blessings, blessing);
  return copyState(withGrants(next, spec.grants, luck), { blessings: [spec] });
}

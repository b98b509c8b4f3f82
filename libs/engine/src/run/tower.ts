import { copyState } from '../copy.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Tier } from '../rules/vocabulary.js';
import type { WareSpec } from '../rules/wares.js';
import type { Foe, Ticket } from '../state.js';
import { openFloor } from './floors.js';
import { luckFrom } from './luck.js';
import { priceOf } from './prices.js';
import { startRun } from './start.js';

export interface TowerOffer {
  readonly spec: WareSpec;
  readonly tier: Tier;
  readonly price: number;
}

/** A floor as it opens for everyone who climbs one tower. */
export interface TowerFloor {
  /** The global floor. */
  readonly floor: number;
  readonly foes: readonly Foe[];
  readonly offers: readonly TowerOffer[];
}

/** Opens each floor of a ticket whose tower is common. `keyOf` takes a floor counted from 1. */
export function towerFloorsOf(
  rules: Ruleset,
  ticket: Ticket,
  keyOf: (floor: number) => string,
): TowerFloor[] {
  const start = startRun(rules, ticket, keyOf(1));
  return Array.from({ length: ticket.floors }, (_, index) => {
    const floor = start.floor + index;
    const state = openFloor(copyState(start, { floor }), luckFrom(rules, keyOf(index + 1), 0));
    const offers = state.offers
      .filter((offer) => offer !== null)
      .map(({ spec, tier }) => ({ spec, tier, price: priceOf(state, { spec, tier }) }));
    return { floor, foes: state.foes, offers };
  });
}

import { towerFloorsOf, type Ruleset, type TowerFloor } from '@chaosforge/engine';
import { keyMakerOf, openingLabelOf } from './draws.js';
import { issuePracticeTicket } from './tickets.js';

/** All that decides a day's tower. */
export interface TowerSource {
  readonly rules: Ruleset;
  readonly chapter: number;
  readonly commonSecret: string;
}

/**
 * Each floor's foes and opening shop, as every run with this common secret meets them. A ruleset
 * without common secrets has no shops that are the same for all: these are the usual squad's, had
 * it bought nothing. It throws if there is no such chapter.
 */
export function towerOf(source: TowerSource): TowerFloor[] {
  const { rules, chapter, commonSecret } = source;
  // No run's own secret reaches the tower, so any will do.
  const secret = commonSecret;
  const issued = issuePracticeTicket(
    rules.commonSecrets ? { ...source, secret } : { rules, chapter, secret },
  );
  if (!issued.ok) throw new RangeError(issued.message);
  const keyOf = keyMakerOf({ ticket: issued.ticket, secret, commonSecret });
  return towerFloorsOf(rules, issued.ticket, (floor) => keyOf(openingLabelOf(floor)));
}

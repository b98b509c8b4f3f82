import type { League, ListDailiesQueryVariables } from '@chaosforge/client/daily';

export const DAYS_A_BATCH = 12;

/** It asks for one day more than is shown, to learn whether there are more. */
export function daysBefore(before: string | undefined, league: League): ListDailiesQueryVariables {
  return { first: DAYS_A_BATCH + 1, before, league };
}

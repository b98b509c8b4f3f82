/** The address that starts a Practice run on a day's tower. */
export function towerHref(day: string): string {
  return `/play?tower=${day}`;
}

/** The id of the tower on the Daily's page. */
export const TOWER_ANCHOR = 'tower';

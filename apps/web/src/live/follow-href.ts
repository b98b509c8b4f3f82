/** The page that shows whatever a player is playing, from run to run. */
export function followHref(name: string): string {
  return `/players/${encodeURIComponent(name)}/live`;
}

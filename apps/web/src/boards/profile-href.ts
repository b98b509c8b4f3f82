/** Next takes `.rsc` off the end of a path, and a link in a chat loses its last punctuation. */
const UNSAFE_ENDING = /(?:\.rsc|[.'])$/i;

/** Adds `~`, which no name contains, after an ending that would be lost. */
export function profileHref(name: string): string {
  return `/players/${encodeURIComponent(name)}${UNSAFE_ENDING.test(name) ? '~' : ''}`;
}

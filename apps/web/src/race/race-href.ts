/** A code leads to the room's latest race, and an id to that one race for ever. */
export function raceHref({
  id,
  code,
}: {
  readonly id: string;
  readonly code?: string | null;
}): string {
  return `/races/${code ?? id}`;
}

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

export function replayQueryOf(outcomeHidden: boolean): string {
  return outcomeHidden ? '?outcome=hidden' : '?replay';
}

export function replayHref(id: string, { outcomeHidden = false } = {}): string {
  return raceHref({ id }) + replayQueryOf(outcomeHidden);
}

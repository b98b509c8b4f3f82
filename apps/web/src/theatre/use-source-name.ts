import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import { useRacerName } from '../race/racer-name';

/** The server's run, or the name of the file that a replay came from. */
export type ReplaySource = RunDetailsFragment | string;

/** A file's name, or the player's. A house bot and a deleted racer are named in the reader's language. */
export function useSourceName(source: ReplaySource): string {
  const nameOf = useRacerName();
  if (typeof source === 'string') return source;
  return source.racer ? nameOf(source.racer) : source.player.name;
}

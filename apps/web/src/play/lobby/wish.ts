import { currentRuleset } from '@chaosforge/content';

export const LOBBY_MODES = ['ARENA', 'DAILY', 'PRACTICE'] as const;
export type LobbyMode = (typeof LOBBY_MODES)[number];

/** What an address asks of the lobby. */
export interface Wish {
  readonly mode?: LobbyMode;
  readonly chapter?: number;
  readonly seed?: string;
  /** Start at once, with the usual squad. */
  readonly now?: boolean;
  /** The id of a ranked run to go on with. */
  readonly run?: string;
}

export const SEED_LENGTH_MAX = 64;

/** Reads `?start=MODE`, `?seed=TEXT`, `?chapter=N` and `?run=ID`. */
export function wishOf(query: URLSearchParams): Wish | null {
  const run = query.get('run');
  if (run) return { run };
  const seed = query.get('seed')?.slice(0, SEED_LENGTH_MAX);
  const start = seed === undefined ? query.get('start')?.toUpperCase() : 'PRACTICE';
  const mode = LOBBY_MODES.find((known) => known === start);
  const chapter = currentRuleset.chapters[Number(query.get('chapter')) - 1]?.chapter;
  return mode || chapter ? { mode, chapter, seed, now: mode === 'ARENA' } : null;
}

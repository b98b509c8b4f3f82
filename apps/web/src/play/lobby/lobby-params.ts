import { currentRuleset } from '@chaosforge/content';
import { LENT_MODES, type LentMode } from '@chaosforge/engine';

/** The mode that the lobby opens on, and the only one that an address starts at once. */
export const DEFAULT_MODE = 'ARENA';

/** What an address asks of the lobby. */
export interface LobbyParams {
  readonly mode?: LentMode;
  readonly chapter?: number;
  readonly seed?: string;
  /** Start at once, with the usual squad. */
  readonly now?: boolean;
  /** The id of a ranked run to go on with. */
  readonly run?: string;
}

export const SEED_LENGTH_MAX = 64;

/** Reads `?start=MODE`, `?seed=TEXT`, `?chapter=N` and `?run=ID`. */
export function lobbyParamsOf(query: URLSearchParams): LobbyParams | null {
  const run = query.get('run');
  if (run) return { run };
  const seed = query.get('seed')?.slice(0, SEED_LENGTH_MAX);
  const start = seed === undefined ? query.get('start')?.toUpperCase() : 'PRACTICE';
  const mode = LENT_MODES.find((known) => known === start);
  const chapter = currentRuleset.chapters[Number(query.get('chapter')) - 1]?.chapter;
  return mode || chapter ? { mode, chapter, seed, now: mode === DEFAULT_MODE } : null;
}

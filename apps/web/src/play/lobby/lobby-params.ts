import { currentRuleset } from '@chaosforge/content';
import { LENT_MODES, type LentMode, type Ticket } from '@chaosforge/engine';

/** The mode that the lobby opens on, and the only one that an address starts at once. */
export const DEFAULT_MODE = 'ARENA';

/** What an address asks of the lobby. */
export interface LobbyParams {
  readonly mode?: LentMode;
  readonly chapter?: number;
  readonly seed?: string;
  /** The ruleset of a Practice run. It may be one that this page does not know. */
  readonly ruleset?: number;
  /** The day whose tower is to be practised, as YYYY-MM-DD. */
  readonly tower?: string;
  /** Start at once, with the usual squad. */
  readonly now?: boolean;
  /** The id of a ranked run to go on with. */
  readonly run?: string;
}

export const SEED_LENGTH_MAX = 64;

/** The address at which others get the same Practice run. */
export function seedHref({ ruleset, chapter }: Ticket, seed: string): string {
  const query = new URLSearchParams({ seed, chapter: String(chapter), ruleset: String(ruleset) });
  return `/play?${query}`;
}

function rulesetAsked(query: URLSearchParams): number | undefined {
  const named = query.get('ruleset') ?? '';
  return /^\d{1,9}$/.test(named) ? Number(named) : undefined;
}

/** Reads `?start=MODE`, `?seed=TEXT`, `?chapter=N`, `?ruleset=N`, `?tower=DAY` and `?run=ID`. */
export function lobbyParamsOf(query: URLSearchParams): LobbyParams | null {
  const run = query.get('run');
  if (run) return { run };
  const tower = query.get('tower');
  if (tower) return { tower };
  const seed = query.get('seed')?.slice(0, SEED_LENGTH_MAX);
  const start = seed === undefined ? query.get('start')?.toUpperCase() : 'PRACTICE';
  const mode = LENT_MODES.find((known) => known === start);
  const chapter = currentRuleset.chapters[Number(query.get('chapter')) - 1]?.chapter;
  const ruleset = rulesetAsked(query);
  return mode || chapter ? { mode, chapter, seed, ruleset, now: mode === DEFAULT_MODE } : null;
}

import type { RankedMode } from '@chaosforge/engine';
import type { League } from '../boards/board.js';

/** Which runs a list or a statistic covers. What is left out narrows nothing. */
export interface Scope {
  ruleset?: number | null;
  chapter?: number | null;
  mode?: RankedMode | null;
  league?: League | null;
}

/** What `players.bot` must be, or null for either. */
export function botFlagOf({ league }: Scope): boolean | null {
  return league ? league === 'BOT' : null;
}

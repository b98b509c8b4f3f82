import type { Ruleset, Ticket } from '@chaosforge/engine';
import { mergeSeals, recoverFatigue } from '@chaosforge/hub';
import { withDatabase } from '@chaosforge/platform';
import { lockPlayer, Player } from './player.entity.js';
import { TABLES } from '../database/tables.js';

type Fatigue = Ticket['fatigue'];
type DatedFatigue = Pick<Player, 'fatigue' | 'fatigueAt'>;

export function fatigueAt(rules: Ruleset, dated: DatedFatigue, time: Date): Fatigue {
  const elapsedMs = Math.max(0, time.getTime() - dated.fatigueAt.getTime());
  return recoverFatigue(rules, dated.fatigue, elapsedMs);
}

/**
 * Arena runs may be settled late, or start before the last was settled. Keeping the lower value of
 * each species gives the same fatigue in any order.
 */
export function mergeFatigue(rules: Ruleset, a: DatedFatigue, b: DatedFatigue): DatedFatigue {
  const time = a.fatigueAt > b.fatigueAt ? a.fatigueAt : b.fatigueAt;
  const fatigue: Record<string, number> = { ...fatigueAt(rules, a, time) };
  for (const [species, value] of Object.entries(fatigueAt(rules, b, time))) {
    fatigue[species] = Math.min(value, fatigue[species] ?? value);
  }
  return { fatigue, fatigueAt: time };
}

/** Gives seals without the clears that earn them. */
export function grantSeals(
  databaseUrl: string,
  playerId: string,
  chapters: readonly number[],
): Promise<void> {
  return withDatabase(databaseUrl, TABLES, (database) =>
    database.transaction(async (tx) => {
      const player = await lockPlayer(tx, playerId);
      if (!player) throw new Error(`There is no player ${playerId}`);
      await tx.update(Player, playerId, { seals: mergeSeals(player.seals, chapters) });
    }),
  );
}

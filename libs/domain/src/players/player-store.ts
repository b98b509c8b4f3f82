import { rowsOf, selectionOf, withKeys } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { nameKeyOf } from './name-keys.js';
import { playerNamed } from './names.js';
import { Player } from './player.entity.js';

// prettier-ignore
const SUMMARY = [
  'id', 'name', 'bot', 'meritXp', 'sigils', 'seals', 'passwordHash', 'createdAt', 'bannedAt',
  'watchable', 'looks',
] as const;

const LAST_CHARACTER = '\u{10ffff}';

/** The columns that the API shows of a player, or decides by. */
export type PlayerSummary = Pick<Player, (typeof SUMMARY)[number]>;

@Injectable()
export class PlayerStore {
  constructor(private readonly database: DataSource) {}

  summaries(ids: readonly string[]): Promise<PlayerSummary[]> {
    const columns = selectionOf(this.database, Player, SUMMARY);
    return rowsOf(this.database, `SELECT ${columns} FROM ${withKeys('players')}`, [ids]);
  }

  named(typed: string): Promise<Player | null> {
    return playerNamed(this.database.manager, typed);
  }

  /** The players whose names begin so, less the banned. A whole name comes before longer ones. */
  async startingWith(typed: string, size: number): Promise<PlayerSummary[]> {
    const prefix = nameKeyOf(typed);
    // PostgreSQL refuses a text with a NUL in it.
    if (prefix === '' || prefix.includes('\0')) return [];
    return rowsOf(
      this.database,
      `SELECT ${selectionOf(this.database, Player, SUMMARY)} FROM players
       WHERE name_key COLLATE "C" >= $1 AND name_key COLLATE "C" < $2 AND banned_at IS NULL
       ORDER BY name_key COLLATE "C" LIMIT $3`,
      [prefix, prefix + LAST_CHARACTER, size],
    );
  }

  /** The name that a moderator took from the player, until they choose another. */
  removedNames(playerIds: readonly string[]): Promise<{ id: string; name: string | null }[]> {
    return rowsOf(
      this.database,
      `SELECT id, (
         SELECT details ->> 'from' FROM audit_log
         WHERE player_id = players.id AND act = 'RENAME' AND details ->> 'to' = players.name
         ORDER BY audit_log.id DESC LIMIT 1) AS name
       FROM ${withKeys('players')}`,
      [playerIds],
    );
  }

  async setWatchable(playerId: string, watchable: boolean): Promise<void> {
    await this.database.manager.update(Player, playerId, { watchable });
  }
}

import { rowsOf, type Queryable } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { lockRemovals } from '../database/locks.js';
import { lockPlayer } from '../players/player.entity.js';
import { LockedRace } from '../races/locked-race.js';
import { RaceTransactions } from '../races/race-transactions.js';
import { raceIdOfSeat } from '../races/seats.js';
import { NIL_ID } from './bulk-task.js';
import { ruleOn } from './race-rulings.js';

const RACES_PER_BATCH = 10;

/** Call it in the transaction that bans or unbans. A review that is under way starts again. */
export async function requestBanReview(tx: Queryable, playerId: string): Promise<void> {
  await tx.query(
    'INSERT INTO ban_reviews VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET racer_id = $2',
    [playerId, NIL_ID],
  );
}

/** Disqualifies a banned player from all their races, or puts an unbanned one back, a race at a time. */
@Injectable()
export class BanReviews {
  constructor(
    private readonly database: DataSource,
    private readonly races: RaceTransactions,
  ) {}

  /** For a worker: one batch of a review that was too long for its request. False if none waits. */
  async continueAny(): Promise<boolean> {
    const statement = 'SELECT player_id AS id FROM ban_reviews LIMIT 1';
    const [waiting] = await rowsOf<{ id: string }>(this.database, statement);
    if (waiting) await this.continueOf(waiting.id);
    return waiting !== undefined;
  }

  /** The race in which they are seated comes first, as others are waiting for them there. */
  async continueOf(playerId: string): Promise<void> {
    const seatedIn = await raceIdOfSeat(this.database, playerId);
    if (seatedIn !== null) await this.review(playerId, seatedIn);

    const [progress] = await rowsOf<{ after: string }>(
      this.database,
      'SELECT racer_id AS after FROM ban_reviews WHERE player_id = $1',
      [playerId],
    );
    if (!progress) return;
    const racers = await rowsOf<{ id: string; raceId: string }>(
      this.database,
      `SELECT id, race_id AS "raceId" FROM racers WHERE player_id = $1 AND id > $2
       ORDER BY player_id, id LIMIT $3`,
      [playerId, progress.after, RACES_PER_BATCH],
    );
    const seen = new Set<boolean>();
    for (const { raceId } of racers) seen.add(await this.review(playerId, raceId));
    await this.advance(playerId, progress.after, racers[RACES_PER_BATCH - 1]?.id, seen);
  }

  /** Gives whether the player was banned. */
  private async review(playerId: string, raceId: string): Promise<boolean> {
    let banned = false;
    await this.races.run(async (context) => {
      await lockRemovals(context.tx);
      const player = await lockPlayer(context.tx, playerId);
      const locked = await LockedRace.lock(context, raceId);
      const racer = locked.racerOf(playerId);
      banned = Boolean(player?.bannedAt);
      if (player && racer) await ruleOn(locked, racer, 'byBan', banned);
      return locked;
    });
    return banned;
  }

  /** A batch counts only if the ban has stayed as it was `seen`. Otherwise it is done again. */
  private advance(
    playerId: string,
    from: string,
    to: string | undefined,
    seen: ReadonlySet<boolean>,
  ): Promise<void> {
    return this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const player = await lockPlayer(tx, playerId);
      if (!player || seen.has(player.bannedAt === null)) return;
      const ofReview = 'player_id = $1 AND racer_id = $2';
      await (to
        ? tx.query(`UPDATE ban_reviews SET racer_id = $3 WHERE ${ofReview}`, [playerId, from, to])
        : tx.query(`DELETE FROM ban_reviews WHERE ${ofReview}`, [playerId, from]));
    });
  }
}

import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { type FoundRuns } from '../browse/run-search.js';
import { boardIdsOf } from '../boards/entries.js';
import { rebuildEntries } from '../boards/rebuild-entries.js';
import { Clock, equalsIfGiven, rowsOf, boardTopics, ChangeBus } from '@chaosforge/platform';
import { lockRemovals } from '../database/locks.js';
import type { Name } from '../players/name-keys.js';
import { renamePlayer } from '../players/names.js';
import { lockPlayer, Player } from '../players/player.entity.js';
import { RunLifeCycle } from '../runs/life-cycle.js';
import { Run } from '../runs/run.entity.js';
import { audit, type AuditContext } from './audit.js';
import { BanReviews, requestBanReview } from './ban-reviews.js';
import { overruleRun, type Overruling } from './overrule-run.js';
import { RaceModeration } from './race-moderation.js';
import { upholdReports } from './reports.js';

const RUNS_PER_RETRY = 500;

interface FailedRun {
  id: string;
  playerId: string;
  submission: number;
}

/** What staff can do to a run or a player. Each act says whether it changed anything. */
@Injectable()
export class Moderation {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly lifeCycle: RunLifeCycle,
    private readonly races: RaceModeration,
    private readonly banReviews: BanReviews,
  ) {}

  /** Takes back a verified run's merit, sigils, Ochl, quest progress and ranks. Its seals stay. */
  disqualify(runId: string, by: AuditContext): Promise<boolean> {
    return this.overrule(runId, 'disqualify', by);
  }

  restore(runId: string, by: AuditContext): Promise<boolean> {
    return this.overrule(runId, 'restore', by);
  }

  /** Refuses a player's requests from then on, and takes them off every board and out of every race. */
  ban(playerId: string, by: AuditContext): Promise<boolean> {
    return this.setBan(playerId, this.clock.now(), by);
  }

  unban(playerId: string, by: AuditContext): Promise<boolean> {
    return this.setBan(playerId, null, by);
  }

  async rename(playerId: string, name: Name, by: AuditContext): Promise<boolean> {
    const boardIds = await this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const player = await lockPlayer(tx, playerId);
      if (!player || player.name === name.name) return null;
      await renamePlayer(tx, player, name, { at: by.at, byModerator: true });
      await upholdReports(tx, playerId, { topic: 'NAME' });
      await audit(tx, by, 'RENAME', { playerId, from: player.name, to: name.name });
      return boardIdsOf(tx, playerId);
    });
    if (boardIds) this.changes.announce(boardTopics(boardIds));
    return boardIds !== null;
  }

  /** Newest first, from before a submission. */
  async failedRuns(before: number, size: number): Promise<FoundRuns> {
    const runs = await rowsOf<{ id: string }>(
      this.database,
      `SELECT id FROM runs WHERE status = 'FAILED' AND submission < $1
       ORDER BY submission DESC LIMIT $2`,
      [before, size],
    );
    return { ids: runs.map(({ id }) => id) };
  }

  /**
   * Queues a `FAILED` run again, or with null all of them, and says how many. Each keeps its place
   * in the order of submissions.
   */
  async retry(runId: string | null, by: AuditContext): Promise<number> {
    let count = 0;
    for (let after: number | undefined = 0; after !== undefined;) {
      const batch: FailedRun[] = await this.retryAfter(after, runId, by);
      count += batch.length;
      after = batch[RUNS_PER_RETRY - 1]?.submission;
    }
    return count;
  }

  private retryAfter(after: number, runId: string | null, by: AuditContext): Promise<FailedRun[]> {
    return this.lifeCycle.transaction(async (tx, transitions) => {
      await lockRemovals(tx);
      const queued = await rowsOf<FailedRun>(
        tx,
        `SELECT id, player_id AS "playerId", submission FROM runs
         WHERE status = 'FAILED' AND ${equalsIfGiven('id', '$1', runId)} AND submission > $2
         ORDER BY submission LIMIT ${RUNS_PER_RETRY} FOR NO KEY UPDATE`,
        [runId, after],
      );
      const runIds = queued.map(({ id }) => id);
      await transitions.apply('retry', runIds, { tries: 0 });
      const playerId = queued[0]?.playerId;
      if (playerId) {
        await audit(tx, by, 'RETRY', runId ? { runId, playerId } : { runs: queued.length });
      }
      return queued;
    });
  }

  private async overrule(runId: string, act: Overruling, by: AuditContext): Promise<boolean> {
    const inRace = await this.database.manager.existsBy(Run, { id: runId, raceId: Not(IsNull()) });
    if (inRace) return this.races.overrule(runId, act, by);

    const boardIds = await this.lifeCycle.transaction(async (tx, transitions) => {
      await lockRemovals(tx);
      const run = await tx.findOneBy(Run, { id: runId });
      const player = run && (await lockPlayer(tx, run.playerId));
      if (!player) return null;
      const changed = await overruleRun(
        { tx, transitions, now: this.clock.now() },
        player,
        run,
        act,
      );
      if (!changed) return null;

      if (act === 'disqualify') await upholdReports(tx, player.id, { runId });
      await audit(tx, by, act === 'restore' ? 'RESTORE' : 'DISQUALIFY', {
        playerId: player.id,
        runId,
      });
      return changed;
    });
    if (boardIds) this.changes.announce(boardTopics(boardIds));
    return boardIds !== null;
  }

  private async setBan(
    playerId: string,
    bannedAt: Date | null,
    by: AuditContext,
  ): Promise<boolean> {
    const boardIds = await this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const player = await lockPlayer(tx, playerId);
      if (!player || (player.bannedAt === null) === (bannedAt === null)) return null;
      await tx.update(Player, playerId, { bannedAt });
      if (bannedAt) await upholdReports(tx, playerId);
      await audit(tx, by, bannedAt ? 'BAN' : 'UNBAN', { playerId });
      await requestBanReview(tx, playerId);
      return rebuildEntries(tx, { id: playerId, bot: player.bot, bannedAt });
    });
    if (!boardIds) return false;
    this.changes.announce([`credentials:${playerId}`, ...boardTopics(boardIds)]);
    await this.banReviews.continueOf(playerId);
    return true;
  }
}

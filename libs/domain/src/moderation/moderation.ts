import { randomUUID } from 'node:crypto';
import { overruleRun } from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { boardIdsOf, enterRun } from '../boards/entries.js';
import { rebuildEntries, withdrawRun } from '../boards/rebuild-entries.js';
import {
  Clock,
  equalsIfGiven,
  rowsOf,
  boardTopics,
  ChangeBus,
  RunQueue,
} from '@chaosforge/platform';
import { lockRemovals } from '../database/locks.js';
import { changeHub } from '../hub/hubs.js';
import type { Name } from '../players/name-keys.js';
import { renamePlayer } from '../players/names.js';
import { lockPlayer, Player } from '../players/player.entity.js';
import { Run, type RunStatus } from '../runs/run.entity.js';
import { audit, type AuditContext } from './audit.js';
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
    private readonly queue: RunQueue,
  ) {}

  /** Takes back a verified run's merit, sigils, Ochl, quest progress and ranks. Its seals stay. */
  disqualify(runId: string, by: AuditContext): Promise<boolean> {
    return this.overrule(runId, 'VERIFIED', 'DISQUALIFIED', by);
  }

  restore(runId: string, by: AuditContext): Promise<boolean> {
    return this.overrule(runId, 'DISQUALIFIED', 'VERIFIED', by);
  }

  /** Shuts a player out and takes them off every board. */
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
  async failedRunIds(before: number, size: number): Promise<string[]> {
    const runs = await rowsOf<{ id: string }>(
      this.database,
      `SELECT id FROM runs WHERE status = 'FAILED' AND submission < $1
       ORDER BY submission DESC LIMIT $2`,
      [before, size],
    );
    return runs.map(({ id }) => id);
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

  private async retryAfter(
    after: number,
    runId: string | null,
    by: AuditContext,
  ): Promise<FailedRun[]> {
    const runs = await this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const queued = await rowsOf<FailedRun>(
        tx,
        `WITH queued AS (
           UPDATE runs SET status = 'QUEUED', tries = 0 WHERE id = ANY(ARRAY(
             SELECT id FROM runs
             WHERE status = 'FAILED' AND ${equalsIfGiven('id', '$1', runId)} AND submission > $2
             ORDER BY submission LIMIT ${RUNS_PER_RETRY} FOR NO KEY UPDATE))
           RETURNING id, player_id AS "playerId", submission)
         SELECT id, "playerId", submission FROM queued ORDER BY submission`,
        [runId, after],
      );
      const playerId = queued[0]?.playerId;
      if (playerId) {
        await audit(tx, by, 'RETRY', runId ? { runId, playerId } : { runs: queued.length });
      }
      return queued;
    });
    this.changes.announce(runs.map(({ id }) => `run:${id}` as const));
    this.queue.add(runs.map(({ id }) => id));
    return runs;
  }

  private async overrule(
    runId: string,
    from: RunStatus,
    to: RunStatus,
    by: AuditContext,
  ): Promise<boolean> {
    const boardIds = await this.database.transaction(async (tx) => {
      await lockRemovals(tx);
      const run = await tx.findOneBy(Run, { id: runId });
      const player = run && (await lockPlayer(tx, run.playerId));
      if (!player || !run.rewards || !run.queuedAt) return null;
      const { affected } = await tx.update(Run, { id: runId, status: from }, { status: to });
      if (!affected) return null;

      const [act, sign] =
        to === 'VERIFIED' ? (['restore', 1] as const) : (['disqualify', -1] as const);
      const cause = `${act}:${runId}:${randomUUID()}`;
      const ruling = { cause, sign, rewards: run.rewards, queuedAtMs: run.queuedAt.getTime() };
      await changeHub(tx, player, this.clock.now(), (context, hub) =>
        overruleRun(context, hub, ruling),
      );
      if (sign < 0) await upholdReports(tx, player.id, { runId });
      await audit(tx, by, sign < 0 ? 'DISQUALIFY' : 'RESTORE', { playerId: player.id, runId });
      return (sign < 0 ? withdrawRun : enterRun)(tx, player, run);
    });
    if (boardIds) this.changes.announce([`run:${runId}`, ...boardTopics(boardIds)]);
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
      return rebuildEntries(tx, { id: playerId, bot: player.bot, bannedAt });
    });
    if (boardIds) this.changes.announce([`credentials:${playerId}`, ...boardTopics(boardIds)]);
    return boardIds !== null;
  }
}

import { randomUUID } from 'node:crypto';
import { overruleRun } from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { rebuildEntries } from '../boards/entries.js';
import { Clock } from '../clock.js';
import { changeHub } from '../hub/hubs.js';
import { lockPlayer, Player } from '../players/player.entity.js';
import { boardTopics, Changes } from '../queue/changes.js';
import { RunQueue } from '../queue/run-queue.js';
import { Run, type RunStatus } from '../runs/run.entity.js';

/** What an operator can do to a run or a player. Each act says whether it changed anything. */
@Injectable()
export class Moderation {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly changes: Changes,
    private readonly queue: RunQueue,
  ) {}

  /** Takes back a verified run's merit, sigils, Ochl, quest progress and ranks. Its seals stay. */
  disqualify(runId: string): Promise<boolean> {
    return this.overrule(runId, 'VERIFIED', 'DISQUALIFIED');
  }

  restore(runId: string): Promise<boolean> {
    return this.overrule(runId, 'DISQUALIFIED', 'VERIFIED');
  }

  /** Shuts a player out and takes them off every board. */
  ban(playerId: string): Promise<boolean> {
    return this.setBan(playerId, this.clock.now());
  }

  unban(playerId: string): Promise<boolean> {
    return this.setBan(playerId, null);
  }

  /** Queues a `FAILED` run again. It keeps its place in the order of submissions. */
  async retry(runId: string): Promise<boolean> {
    const { affected } = await this.database.manager.update(
      Run,
      { id: runId, status: 'FAILED' },
      { status: 'QUEUED', tries: 0 },
    );
    if (!affected) return false;
    this.changes.announce([`run:${runId}`]);
    await this.queue.add([runId]);
    return true;
  }

  private async overrule(runId: string, from: RunStatus, to: RunStatus): Promise<boolean> {
    const boardIds = await this.database.transaction(async (tx) => {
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
      return rebuildEntries(tx, player);
    });
    if (boardIds) this.changes.announce([`run:${runId}`, ...boardTopics(boardIds)]);
    return boardIds !== null;
  }

  private async setBan(playerId: string, bannedAt: Date | null): Promise<boolean> {
    const boardIds = await this.database.transaction(async (tx) => {
      const player = await lockPlayer(tx, playerId);
      if (!player || (player.bannedAt === null) === (bannedAt === null)) return null;
      await tx.update(Player, playerId, { bannedAt });
      return rebuildEntries(tx, { id: playerId, bot: player.bot, bannedAt });
    });
    if (boardIds) this.changes.announce([`credentials:${playerId}`, ...boardTopics(boardIds)]);
    return boardIds !== null;
  }
}

import {
  boardTopics,
  ChangeBus,
  Clock,
  Log,
  metrics,
  rowOf,
  rowsOf,
  SECOND_MS,
} from '@chaosforge/platform';
import { rulesetOf } from '@chaosforge/content';
import { sharesWholeSecret } from '@chaosforge/engine';
import { deedsOf, dropRun, rewardsOf, settleRun } from '@chaosforge/hub';
import { replayOf, type verifyRun } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { enterRun } from '../boards/entries.js';
import { dayAt } from '../boards/period.js';
import { sortKeysOf } from '../boards/sort-key.js';
import { changeHub } from '../hub/change-hub.js';
import { Signer } from '../keys/signer.js';
import { flagInhumanPace } from '../moderation/pace.js';
import { lockPlayer, Player } from '../players/player.entity.js';
import { mergeFatigue } from '../players/progress.js';
import { compacted } from '../runs/compaction.js';
import { RunLifeCycle, type RunColumns } from '../runs/life-cycle.js';
import { UNINDEXED_STATUS, type Rejection, type Run } from '../runs/run.entity.js';
import { runWhere, type RunWithLog } from '../runs/runs.js';
import { termsOfPay } from './terms-of-pay.js';

export type Verdict = ReturnType<typeof verifyRun>;

const NO_REWARDS = { meritXp: 0, sigils: 0, ochl: 0, seals: [], ranked: false, deeds: {} };

const IS_QUEUED = `id = $1 AND ${UNINDEXED_STATUS} = 'QUEUED'`;

/**
 * Stores verdicts. Each is conditional on the run still being `QUEUED`, and all that follows from
 * it is in the same transaction, so settling a run twice changes nothing. A run in a race is
 * judged even if it has no player, as the race's record needs it.
 */
@Injectable()
export class Settlement {
  constructor(
    private readonly database: DataSource,
    private readonly lifeCycle: RunLifeCycle,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly signer: Signer,
    private readonly log: Log,
  ) {}

  /** Null if the run awaits no verdict. */
  queuedRun(runId: string): Promise<RunWithLog | null> {
    return runWhere(this.database.manager, IS_QUEUED, runId);
  }

  /** Counts a failed try, or with -1 takes one back. Gives the count, or 0 if the run has a verdict. */
  async countTry(runId: string, change: 1 | -1): Promise<number> {
    const [run] = await rowsOf<Pick<Run, 'tries'>>(
      this.database,
      `UPDATE runs SET tries = greatest(tries + $2, 0) WHERE ${IS_QUEUED} RETURNING tries`,
      [runId, change],
    );
    return run?.tries ?? 0;
  }

  /** The server is at fault, not the player, so the run keeps its secret and can be tried again. */
  async fail(run: Run): Promise<void> {
    if (!(await this.settleUnpaid(run, 'fail'))) return;
    this.log.error(this.measure(run, 'FAILED'), 'run failed');
  }

  settle(run: RunWithLog, verdict: Verdict): Promise<void> {
    if (verdict.ok) return this.accept(run, verdict);
    const { code, actionIndex, message } = verdict;
    return this.reject(run, { code, actionIndex, message });
  }

  private async accept(
    run: RunWithLog,
    { result, actions, items, fatigue, state }: Extract<Verdict, { ok: true }>,
  ): Promise<void> {
    const { id, playerId, raceId, secret, commonSecret, queuedAt, submission } = run;
    const rules = rulesetOf(run.ruleset);
    if (!rules || !queuedAt || submission === null) throw new Error(`Run ${id} cannot be settled`);
    // The verdict's log is the one to keep: that of an abandoned run has gained a retreat.
    const play = { ticket: run.ticket, actions };
    const receipt = this.signer.sign(replayOf({ ...play, secret, commonSecret }, result));
    const stored = { ...compacted(play), items: [...items] };

    const boardIds = await this.lifeCycle.transaction(async (tx, transitions) => {
      const player = await lockPlayer(tx, playerId);
      if (!player && raceId === null) return null;
      const { earns, disqualified } = await termsOfPay(tx, run);
      const firstClearOfDay = result.cleared && !(await hasClearedOn(tx, playerId, queuedAt));
      const rewards =
        player && earns
          ? { ...rewardsOf(rules, run.ticket, result, { firstClearOfDay }), deeds: deedsOf(state) }
          : NO_REWARDS;
      const sortKeys = rewards.ranked ? sortKeysOf(rules, result, submission) : {};
      const verdict = { result, rewards, receipt, settledAt: this.clock.now(), ...sortKeys };
      if (!(await transitions.apply('verify', [id], { ...verdict, ...stored }))) return null;
      if (disqualified) await transitions.apply('disqualify', [id]);
      if (!player || !earns || disqualified) return [];

      const earnings = { ticket: run.ticket, rewards, queuedAtMs: queuedAt.getTime() };
      await changeHub(tx, player, this.clock.now(), (context, hub) =>
        settleRun(context, hub, earnings),
      );
      if (!sharesWholeSecret(run.ticket) && raceId === null) {
        const tired = mergeFatigue(rules, player, { fatigue, fatigueAt: queuedAt });
        await tx.update(Player, playerId, tired);
      }
      if (rewards.ranked) await flagInhumanPace(tx, player, run, this.clock.now());
      return enterRun(tx, player, Object.assign(run, sortKeys));
    });

    if (!boardIds) return;
    this.changes.announce(boardTopics(boardIds));
    this.log.info({ ...this.measure(run, 'VERIFIED'), score: result.score }, 'run verified');
  }

  private async reject(run: RunWithLog, rejection: Rejection): Promise<void> {
    if (!(await this.settleUnpaid(run, 'reject', { rejection, ...compacted(run) }))) return;
    metrics.rejections.inc({ code: rejection.code });
    this.log.info({ ...this.measure(run, 'REJECTED'), code: rejection.code }, 'run rejected');
  }

  /** Adds a committed verdict to the metrics, and gives the fields of its log line. */
  private measure({ id, playerId, queuedAt }: Run, status: Run['status']): object {
    const now = this.clock.now();
    const waitedMs = now.getTime() - (queuedAt ?? now).getTime();
    metrics.verdicts.inc({ status });
    metrics.timeToVerdict.observe(waitedMs / SECOND_MS);
    return { runId: id, playerId, waitedMs };
  }

  /** The run earns nothing, but the hub must learn that it is over, or its idle income stays paused. */
  private settleUnpaid(
    run: Run,
    verdict: 'reject' | 'fail',
    columns?: RunColumns,
  ): Promise<boolean> {
    return this.lifeCycle.transaction(async (tx, transitions) => {
      const player = await lockPlayer(tx, run.playerId);
      const stored = { ...columns, settledAt: this.clock.now() };
      if (!player && run.raceId === null) return false;
      if (!(await transitions.apply(verdict, [run.id], stored))) return false;
      if (!player) return true;
      await changeHub(tx, player, this.clock.now(), (context, hub) =>
        dropRun(context, hub, run.id),
      );
      return true;
    });
  }
}

// A disqualified clear counts too: it may be restored, and a day's bonus is paid once.
async function hasClearedOn(tx: EntityManager, playerId: string, time: Date): Promise<boolean> {
  const { startsAt, endsAt } = dayAt(time);
  const { cleared } = await rowOf<{ cleared: boolean }>(
    tx,
    `SELECT EXISTS (SELECT FROM runs WHERE player_id = $1 AND queued_at >= $2 AND queued_at < $3
       AND clear_time_key IS NOT NULL) AS cleared`,
    [playerId, startsAt, endsAt],
  );
  return cleared;
}

import {
  boardTopics,
  ChangeBus,
  Clock,
  Log,
  metrics,
  rowOf,
  SECOND_MS,
} from '@chaosforge/platform';
import { changeHub } from '@chaosforge/domain/hub';
import {
  compacted,
  RunLifeCycle,
  type Run,
  type RunColumns,
  unsignedReplay,
  type Rejection,
  type RunWithLog,
} from '@chaosforge/domain/runs';
import { dayAt, enterRun, sortKeysOf } from '@chaosforge/domain/boards';
import { flagInhumanPace } from '@chaosforge/domain/moderation';
import { lockPlayer, mergeFatigue, Player } from '@chaosforge/domain/players';
import { rulesetOf } from '@chaosforge/content';
import type { Action, RunResult, RunState, Ticket } from '@chaosforge/engine';
import { deedsOf, dropRun, rewardsOf, settleRun } from '@chaosforge/hub';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Signer } from './signer.js';

interface Outcome {
  result: RunResult;
  /** The final log: that of an abandoned run has gained a retreat. */
  actions: readonly Action[];
  items: readonly string[];
  fatigue: Ticket['fatigue'];
  state: RunState;
}

/**
 * Stores verdicts. Each is conditional on the run still being `QUEUED`, and all that follows from
 * it is in the same transaction, so settling a run twice changes nothing.
 */
@Injectable()
export class Settlement {
  constructor(
    private readonly lifeCycle: RunLifeCycle,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly signer: Signer,
    private readonly log: Log,
  ) {}

  async accept(
    run: RunWithLog,
    { result, actions, items, fatigue, state }: Outcome,
  ): Promise<void> {
    const { id, playerId, queuedAt, submission } = run;
    const rules = rulesetOf(run.ruleset);
    if (!rules || !queuedAt || submission === null) throw new Error(`Run ${id} cannot be settled`);
    const play = { ticket: run.ticket, actions };
    const receipt = this.signer.sign(unsignedReplay({ ...play, secret: run.secret }, result));
    const stored = { ...compacted(play), items: [...items] };

    const boardIds = await this.lifeCycle.transaction(async (tx, transitions) => {
      const player = await lockPlayer(tx, playerId);
      if (!player) return null;
      const firstClearOfDay = result.cleared && !(await hasClearedOn(tx, playerId, queuedAt));
      const rewards = {
        ...rewardsOf(rules, run.ticket, result, { firstClearOfDay }),
        deeds: deedsOf(state),
      };
      const sortKeys = rewards.ranked ? sortKeysOf(result, submission) : {};
      const verdict = { result, rewards, receipt, settledAt: this.clock.now(), ...sortKeys };
      if (!(await transitions.apply('verify', [id], { ...verdict, ...stored }))) return null;

      const earnings = { ticket: run.ticket, rewards, queuedAtMs: queuedAt.getTime() };
      await changeHub(tx, player, this.clock.now(), (context, hub) =>
        settleRun(context, hub, earnings),
      );
      // The next ticket shows the player's fatigue to all, and would tell what the Daily drew.
      if (run.mode !== 'DAILY') {
        const tired = mergeFatigue(rules, player, { fatigue, fatigueAt: queuedAt });
        await tx.update(Player, playerId, tired);
      }
      if (rewards.ranked) await flagInhumanPace(tx, player, run, this.clock.now());
      return enterRun(tx, player, Object.assign(run, sortKeys));
    });

    if (!boardIds) return;
    this.changes.announce(boardTopics(boardIds));
    this.log.info({ ...this.counted(run, 'VERIFIED'), score: result.score }, 'run verified');
  }

  async reject(run: RunWithLog, rejection: Rejection): Promise<void> {
    if (!(await this.settleUnpaid(run, 'reject', { rejection, ...compacted(run) }))) return;
    metrics.rejections.inc({ code: rejection.code });
    this.log.info({ ...this.counted(run, 'REJECTED'), code: rejection.code }, 'run rejected');
  }

  /** The fault is ours, not the player's: the run keeps its secret and can be tried again. */
  async setAside(run: Run): Promise<void> {
    if (!(await this.settleUnpaid(run, 'fail'))) return;
    this.log.error(this.counted(run, 'FAILED'), 'run failed');
  }

  /** Adds a committed verdict to the metrics, and gives the fields of its log line. */
  private counted({ id, playerId, queuedAt }: Run, status: Run['status']): object {
    const now = this.clock.now();
    const waitedMs = now.getTime() - (queuedAt ?? now).getTime();
    metrics.verdicts.inc({ status });
    metrics.timeToVerdict.observe(waitedMs / SECOND_MS);
    return { runId: id, playerId, waitedMs };
  }

  /** Nothing comes home, but the vault must start to fill again. */
  private settleUnpaid(
    run: Run,
    verdict: 'reject' | 'fail',
    columns?: RunColumns,
  ): Promise<boolean> {
    return this.lifeCycle.transaction(async (tx, transitions) => {
      const player = await lockPlayer(tx, run.playerId);
      const stored = { ...columns, settledAt: this.clock.now() };
      if (!player || !(await transitions.apply(verdict, [run.id], stored))) return false;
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

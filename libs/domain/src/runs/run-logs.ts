import { MODES, type Action } from '@chaosforge/engine';
import { ChangeBus, Clock, HOUR_MS, isId, later, Log } from '@chaosforge/platform';
import { drawLabels, keyMakerOf, type RunSecrets } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { found, Refusal } from '../refusals/index.js';
import { compareToLog, extendLog, logConflict, type Batch } from './batch.js';
import type { Play } from './compaction.js';
import { RunLifeCycle, type RunTransitions } from './life-cycle.js';
import type { Claim, Run } from './run.entity.js';
import { lockRun, type RunWithLog } from './runs.js';

/** How long a run may go without a draw before it is queued as it stands. */
export const IDLE_MS_MAX = 24 * HOUR_MS;

type RunChange<T> = (tx: EntityManager, run: RunWithLog, transitions: RunTransitions) => Promise<T>;

export interface DrawResult {
  run: Run;
  key: string;
}

/** The key of the last draw in a log, or of the start. */
export function lastKey(run: RunSecrets, log: readonly Action[]): string {
  const label = drawLabels(log).at(-1);
  if (label === undefined) throw new Error('Every log has the label of its start');
  return keyMakerOf(run)(label);
}

/** Appends to the logs of open runs, and closes them. It counts draws and never simulates. */
@Injectable()
export class RunLogs {
  constructor(
    private readonly lifeCycle: RunLifeCycle,
    private readonly clock: Clock,
    private readonly changes: ChangeBus,
    private readonly log: Log,
  ) {}

  /** The batch of a run in a race is handed to `drawInRace`, with no lock held. */
  async advance(
    playerId: string,
    runId: string,
    batch: Batch,
    drawInRace: (raceId: string, secret: string) => Promise<string>,
  ): Promise<DrawResult> {
    const run = await this.withOwnRun(playerId, runId, async (tx, run) => {
      if (run.raceId !== null || compareToLog(batch, run.actions) === 'repeats') return run;
      return this.append(tx, run, batch);
    });
    if (run.raceId !== null) return { run, key: await drawInRace(run.raceId, run.secret) };
    this.changes.announce([`run:${runId}`]);
    // The key goes out only after the commit, or a client could peek and then send other actions.
    const drawn = run.actions.slice(0, batch.from + batch.actions.length);
    return { run, key: lastKey(run, drawn) };
  }

  submit(playerId: string, runId: string, batch: Batch, claim: Claim | null): Promise<Run> {
    return this.close(playerId, runId, async (tx, run, transitions) => {
      const endsTheLog =
        compareToLog(batch, run.actions) === 'repeats' &&
        batch.from + batch.actions.length === run.actionCount;
      if (!endsTheLog) await this.append(tx, run, batch);
      await transitions.queue([runId], this.clock.now(), { abandoned: false, claim });
    });
  }

  abandon(playerId: string, runId: string): Promise<Run> {
    return this.close(playerId, runId, async (tx, run, transitions) => {
      if (!run.abandoned) assertPlaying(run);
      await transitions.queue([runId], this.clock.now(), { abandoned: true });
    });
  }

  private async close(playerId: string, runId: string, finish: RunChange<void>): Promise<Run> {
    const { run, wasOpen } = await this.withOwnRun(
      playerId,
      runId,
      async (tx, before, transitions) => {
        assertInNoRace(before);
        await finish(tx, before, transitions);
        const run = found(await lockRun(tx, runId), 'run');
        return { run, wasOpen: before.status === 'PLAYING' };
      },
    );
    if (wasOpen) this.log.info({ runId, playerId, abandoned: run.abandoned }, 'run queued');
    return run;
  }

  private async append(tx: EntityManager, run: RunWithLog, batch: Batch): Promise<RunWithLog> {
    assertPlaying(run);
    if (compareToLog(batch, run.actions) !== 'extends') throw logConflict(run.actionCount);
    const now = this.clock.now();
    const { expires } = MODES[run.mode];
    if (expires === 'atDayEnd' && run.expiresAt && now >= run.expiresAt) {
      throw new Refusal('DAILY_CLOSED', `The Daily of ${run.day} has ended.`);
    }
    const actions = extendLog(run.actions, batch);
    const expiresAt = expires === 'whenIdle' ? later(now, IDLE_MS_MAX) : run.expiresAt;
    const floorsPassed = floorsPassedIn({ ticket: run.ticket, actions });
    await tx.query(
      `UPDATE runs SET actions = $2, action_count = $3, floors_passed = $4, expires_at = $5,
         last_draw_at = $6
       WHERE id = $1`,
      [run.id, JSON.stringify(actions), actions.length, floorsPassed, expiresAt, now],
    );
    return Object.assign(run, { actions, actionCount: actions.length, floorsPassed, expiresAt });
  }

  private withOwnRun<T>(playerId: string, runId: string, change: RunChange<T>): Promise<T> {
    return this.lifeCycle.transaction(async (tx, transitions) => {
      const run = found(isId(runId) ? await lockRun(tx, runId) : null, 'run');
      if (run.playerId !== playerId)
        throw new Refusal('FORBIDDEN', "That is another player's run.");
      return change(tx, run, transitions);
    });
  }
}

function floorsPassedIn({ ticket, actions }: Play): number {
  return Math.min(actions.filter(({ type }) => type === 'bless').length, ticket.floors - 1);
}

function assertPlaying({ status }: Run): void {
  if (status === 'PLAYING') return;
  throw new Refusal('RUN_FINISHED', `The run has ended, and is ${status}.`, { status });
}

function assertInNoRace({ raceId }: Run): void {
  if (raceId === null) return;
  const message = 'A run in a race ends with the race. To give up, use leaveRace.';
  throw new Refusal('REFEREED', message, { raceId });
}

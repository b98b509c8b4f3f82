/**
 * A run whose secret the server holds:
 *
 *     const run = await RankedRun.start(connect({ origin, token }), { mode: 'ARENA', chapter: 1 });
 *     await run.finish(policy);
 *     const { status, result } = await run.verdict();
 */
import { isDraw, resultOf, step } from '@chaosforge/engine';
import type { Action, RunState, Ticket } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';
import { sleep } from './backoff.js';
import { ApiError } from './errors.js';
import { ReadVerdict, type ClaimInput, type VerdictFragment } from './generated/runs.js';
import type { Requester } from './operation.js';
import { RunApi, type RunLog, type RunOrder, type RunStatusUpdate } from './run-api.js';

const POLL_MS_FIRST = 20;
const POLL_MS_MAX = 1_000;
const VERDICT_MS_MAX = 10 * 60_000;

/** The part of a bot's policy that plays. */
export interface TurnTaker {
  readonly name: string;
  turn(state: RunState): readonly Action[] | Promise<readonly Action[]>;
}

interface PlayOptions {
  /** Asked before each turn. Without it the run is played to its end. */
  readonly until?: (state: RunState) => boolean;
  /** Where play goes on from. By default, the state after the committed log. */
  readonly state?: RunState;
}

export class RankedRun {
  readonly id: string;
  readonly ticket: Ticket;
  /** What the server has committed, and the keys that it has given. */
  readonly actions: Action[];
  readonly keys: string[];
  private readonly api: RunApi;

  constructor(
    private readonly request: Requester,
    { ticket, actions, keys }: RunLog,
  ) {
    this.id = ticket.runId;
    this.ticket = ticket;
    this.actions = [...actions];
    this.keys = [...keys];
    this.api = new RunApi(request);
  }

  static async start(request: Requester, order: RunOrder): Promise<RankedRun> {
    return new this(request, await new RunApi(request).start(order));
  }

  /** The caller's open run, if there is one. */
  static async resume(request: Requester): Promise<RankedRun | null> {
    const log = await new RunApi(request).openRun();
    return log && new this(request, log);
  }

  /** The state after the committed log, which is played again from the start to find it. */
  restore(): RunState {
    const restored = restoreRun(this.ticket, this.actions, this.keys);
    if (restored.ok) return restored.state;
    throw new ApiError('UNPLAYABLE', `The open run ${this.id} cannot go on. ${restored.message}`);
  }

  /** Commits actions that end in a draw, and gives its key. */
  async advance(actions: readonly Action[]): Promise<string> {
    const key = await this.api.advance(this.id, this.actions.length, actions);
    this.actions.push(...actions);
    this.keys.push(key);
    return key;
  }

  /** Plays on, committing each draw. The last actions hold no draw, and are left `unsent`. */
  async play(
    policy: TurnTaker,
    { until, state = this.restore() }: PlayOptions = {},
  ): Promise<{ state: RunState; unsent: Action[] }> {
    const unsent: Action[] = [];
    while (state.phase !== 'ended' && !until?.(state)) {
      for (const action of await policy.turn(state)) {
        unsent.push(action);
        const key = isDraw(action) ? await this.advance(unsent.splice(0)) : undefined;
        const next = step(state, action, key);
        if (!next.ok) throw new Error(`${policy.name} chose ${action.type}: ${next.refusal}.`);
        state = next.state;
      }
    }
    return { state, unsent };
  }

  submit(actions: readonly Action[], claim?: ClaimInput): Promise<RunStatusUpdate> {
    return this.api.submit(this.id, this.actions.length, actions, claim);
  }

  /** Plays to the end, and submits the run with the result that it saw. */
  async finish(policy: TurnTaker): Promise<RunState> {
    const { state, unsent } = await this.play(policy);
    const { score, meritXp } = resultOf(state);
    await this.submit(unsent, { score, meritXp });
    return state;
  }

  abandon(): Promise<void> {
    return this.api.abandon(this.id);
  }

  /** The run once a worker has judged it. After ten minutes, it is given as still `QUEUED`. */
  async verdict(pause = sleep): Promise<VerdictFragment> {
    const deadline = Date.now() + VERDICT_MS_MAX;
    for (let pauseMs = POLL_MS_FIRST; ; pauseMs = Math.min(pauseMs * 2, POLL_MS_MAX)) {
      await pause(pauseMs);
      const { run } = await this.request(ReadVerdict, { id: this.id });
      if (!run) throw new ApiError('NOT_FOUND', `The server no longer has run ${this.id}.`);
      if (run.status !== 'QUEUED' || Date.now() > deadline) return run;
    }
  }
}

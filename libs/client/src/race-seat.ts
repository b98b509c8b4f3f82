/**
 * A program's seat in a race:
 *
 *     const seat = await RaceSeat.join(connect({ origin, token }), 'K7QM-2XWD');
 *     const { place, points } = await seat.play(policy);
 *
 * It keeps nothing between steps, but reads the race and its run and does what they call for. So a
 * lost reply, a missed deadline and a restart of the program are all mended in the same way.
 */
import { plainestMoveOf } from '@chaosforge/engine';
import type { Action, RunState } from '@chaosforge/engine';
import { drawLabels, restoreRun, type Setup } from '@chaosforge/replay';
import { sleep } from './backoff.js';
import { ApiError, type ErrorCode } from './errors.js';
import { ReadSeat, type ReadSeatQuery } from './generated/race-seat.js';
import { CommitRace, JoinRace, QuickRace, ReadRaceRun, SetRaceSetup } from './generated/races.js';
import type { Requester } from './operation.js';
import type { TurnTaker } from './ranked-run.js';
import { RunApi } from './run-api.js';

const POLL_MS_FIRST = 25;
const POLL_MS_MAX = 1_000;
/** How long the server may fail to answer, or a race stay past its deadline. */
const PATIENCE_MS = 2 * 60_000;

/** The race has moved on since it was read. */
const OVERTAKEN: readonly ErrorCode[] = [
  'PHASE_CLOSED',
  'ALREADY_COMMITTED',
  'LOG_CONFLICT',
  'RACE_STARTED',
  'RACE_ENDED',
];
const PASSING: readonly ErrorCode[] = [
  'NETWORK',
  'UNAVAILABLE',
  'INTERNAL_SERVER_ERROR',
  'RATE_LIMITED',
];

type Race = NonNullable<ReadSeatQuery['race']>;
type SeatedRace = Race & { readonly me: NonNullable<Race['me']> };

export interface RaceFinish {
  readonly raceId: string;
  readonly runId: string;
  /** Null for a racer who was dropped or disqualified. */
  readonly place: number | null;
  readonly points: number;
}

interface SeatOptions {
  /** The squad to take into the lobby's chapter. Without it, the usual one is lent. */
  readonly draft?: (terms: Pick<Race, 'ruleset' | 'chapter'>) => Setup | Promise<Setup>;
  /** Waits between two readings. One that ends early on `raceUpdated` makes the racer quicker. */
  readonly pause?: (ms: number) => Promise<void>;
}

/** By its code alone, as a requester may throw errors of its own class. */
function isAmong(codes: readonly ErrorCode[], error: unknown): error is ApiError {
  return codes.some((code) => code === (error as Partial<ApiError> | null)?.code);
}

export class RaceSeat {
  private draftedFor: number | null = null;

  /** For a race in which the caller already has a seat. */
  constructor(
    private readonly request: Requester,
    readonly raceId: string,
  ) {}

  /** Sits down in a room, or takes up the seat that the caller has there. */
  static async join(request: Requester, code: string): Promise<RaceSeat> {
    try {
      return new this(request, (await request(JoinRace, { code })).joinRace.id);
    } catch (error) {
      if (!isAmong(['ALREADY_SEATED'], error)) throw error;
      const { race } = await request(ReadSeat, { code });
      if (!race?.me) throw error;
      return new this(request, race.id);
    }
  }

  /** Queues for a quick race, or takes up the caller's seat in one. */
  static async quick(request: Requester): Promise<RaceSeat> {
    return new this(request, (await request(QuickRace)).quickRace.id);
  }

  /** Waits for the start, and plays to the finish. It throws if the race is cancelled. */
  async play(policy: TurnTaker, { draft, pause = sleep }: SeatOptions = {}): Promise<RaceFinish> {
    let failingMs = 0;
    for (let pauseMs = POLL_MS_FIRST; ; pauseMs = Math.min(pauseMs * 2, POLL_MS_MAX)) {
      try {
        const race = await this.read();
        const { id: runId, fate, committed, place, points } = race.me;
        if (race.status === 'FINISHED') return { raceId: this.raceId, runId, place, points };
        if (race.status === 'LOBBY') {
          if (draft) await this.draft(race, draft);
        } else if (fate === 'RACING' && !committed) {
          await this.playPhase(runId, policy);
          pauseMs = POLL_MS_FIRST;
        }
        failingMs = 0;
      } catch (error) {
        if (!isAmong([...OVERTAKEN, ...PASSING], error) || failingMs > PATIENCE_MS) throw error;
        pauseMs = Math.max(pauseMs, waitAskedBy(error));
        failingMs += pauseMs;
      }
      await pause(pauseMs);
    }
  }

  /** Once this race has finished: the seat in the next of its series, or null after the last. */
  async next(): Promise<RaceSeat | null> {
    const { number, series, nextRaceId } = await this.read();
    return number < series && nextRaceId ? new RaceSeat(this.request, nextRaceId) : null;
  }

  private async read(): Promise<SeatedRace> {
    const { race } = await this.request(ReadSeat, { id: this.raceId });
    if (!race?.me) throw new ApiError('NOT_SEATED', `You have no seat in race ${this.raceId}.`);
    const { status, now, deadline, me } = race;
    if (status === 'CANCELLED') throw new ApiError('UNPLAYABLE', `Race ${race.id} was cancelled.`);
    if (deadline && Date.parse(now) - Date.parse(deadline) > PATIENCE_MS) {
      throw new ApiError('UNPLAYABLE', `Race ${race.id} is stuck: its deadline was ${deadline}.`);
    }
    return { ...race, me };
  }

  /** A lobby's chapter may change at any moment, and each has its own pool. */
  private async draft(race: Race, draft: NonNullable<SeatOptions['draft']>): Promise<void> {
    if (this.draftedFor === race.chapter) return;
    try {
      await this.request(SetRaceSetup, { id: this.raceId, setup: await draft(race) });
      this.draftedFor = race.chapter;
    } catch (error) {
      if ((await this.read()).chapter === race.chapter) throw error;
    }
  }

  /** Rerolls as often as the policy likes, and commits. */
  private async playPhase(runId: string, policy: TurnTaker): Promise<void> {
    const { run } = await this.request(ReadRaceRun, { id: runId });
    if (!run) throw new ApiError('NOT_FOUND', `The server does not have run ${runId}.`);
    const [log, keys] = [[...run.actions], [...run.keys]];
    // A commit is in the log from when it is made, but its key only from when its phase closes.
    while (keys.length === drawLabels(log).length) {
      const restored = restoreRun(run.ticket, log, keys);
      if (!restored.ok) throw new ApiError('UNPLAYABLE', `Run ${runId} fails. ${restored.message}`);
      if (restored.state.phase === 'ended') return;
      const [from, actions] = [log.length, await batchOf(policy, restored.state)];
      if (actions.at(-1)?.type !== 'reroll') {
        await this.request(CommitRace, { id: this.raceId, from, actions });
        return;
      }
      keys.push(await new RunApi(this.request).advance(runId, from, actions));
      log.push(...actions);
    }
  }
}

function waitAskedBy(error: unknown): number {
  return error instanceof ApiError ? Number(error.extensions.retryAfterSeconds ?? 0) * 1000 : 0;
}

/** A lost floor ends nothing in a race, so a policy that would retreat fights on. */
async function batchOf(policy: TurnTaker, state: RunState): Promise<readonly Action[]> {
  const actions = await policy.turn(state);
  return actions.at(-1)?.type === 'retreat' ? plainestMoveOf(state) : actions;
}

import type { Play, RunStatus } from '@chaosforge/domain/runs';
import { isDraw } from '@chaosforge/engine';
import { FeedBatch } from './live.types.js';

/** All that spectators may know of a run's play. The secret is no part of it. */
export interface PublicLog extends Play {
  /** The start's, then one for each draw in the log. */
  keys: readonly string[];
  status: RunStatus;
}

/** A run at one moment, from which each spectator takes what they lack. */
export class RunSnapshot {
  private readonly batches = new Map<number, FeedBatch>();

  constructor(
    readonly log: PublicLog,
    readonly spectators: number,
  ) {}

  firstBatch(from: number, spectators: number): FeedBatch {
    const { ticket, keys } = this.log;
    const batch = Object.assign(this.batchFrom(from), { ticket, spectators });
    return from === 0 ? Object.assign(batch, { keys }) : batch;
  }

  /** Spectators at the same index get the same object, so GraphQL resolves it once for them all. */
  since(from: number): FeedBatch {
    const batch = this.batches.get(from) ?? this.batchFrom(from);
    this.batches.set(from, batch);
    return batch;
  }

  private batchFrom(from: number): FeedBatch {
    const { log, spectators } = this;
    const actions = log.actions.slice(from);
    const keys = log.keys.slice(log.keys.length - actions.filter(isDraw).length);
    const batch = { from, actions, keys, ticket: null, status: log.status, spectators };
    return Object.assign(new FeedBatch(), batch);
  }
}

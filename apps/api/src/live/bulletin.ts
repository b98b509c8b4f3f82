import type { Play, RunStatus } from '@chaosforge/domain/runs';
import { isDraw } from '@chaosforge/engine';
import { FeedBatch } from './live.types.js';

/** All that spectators may know of a run's play. The secret is no part of it. */
export interface Story extends Play {
  /** The start's, then one for each draw in the log. */
  keys: readonly string[];
  status: RunStatus;
}

/** A run at one moment, from which each spectator takes what they lack. */
export class Bulletin {
  private readonly batches = new Map<number, FeedBatch>();

  constructor(
    readonly story: Story,
    readonly spectators: number,
  ) {}

  /** The first batch of a feed. */
  opening(from: number, spectators: number): FeedBatch {
    const { ticket, keys } = this.story;
    const batch = Object.assign(this.cut(from), { ticket, spectators });
    return from === 0 ? Object.assign(batch, { keys }) : batch;
  }

  /** Those who are level with each other get the very same batch, and so share its execution. */
  since(from: number): FeedBatch {
    const batch = this.batches.get(from) ?? this.cut(from);
    this.batches.set(from, batch);
    return batch;
  }

  private cut(from: number): FeedBatch {
    const { story, spectators } = this;
    const actions = story.actions.slice(from);
    const keys = story.keys.slice(story.keys.length - actions.filter(isDraw).length);
    const batch = { from, actions, keys, ticket: null, status: story.status, spectators };
    return Object.assign(new FeedBatch(), batch);
  }
}

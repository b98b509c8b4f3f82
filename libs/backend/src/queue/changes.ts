import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { transportOf, untilOpen, type PubSub } from './transport.js';

/** Something that can change. `credentials` takes a player's id. */
export type Topic = `run:${string}` | `board:${number}` | `credentials:${string}`;

interface Notice {
  from: string;
  topics: Topic[];
}

const CHANNEL = 'changes';
const TOPICS_PER_NOTICE_MAX = 1_000;

/**
 * Tells every process what has changed, never how: a listener reads the state again. So a notice
 * can be repeated or merged freely, and after a gap everybody is simply woken.
 */
export class Changes {
  private readonly listeners = new Map<Topic, Set<() => void>>();
  private readonly unsent = new Set<Topic>();
  private sending: Promise<void> | undefined;

  private constructor(
    private readonly relay: PubSub,
    private readonly log: Log,
  ) {
    relay.on('error', (err: unknown) => log.warn({ err }, 'pub/sub error'));
    for (const gap of ['lag', 'recovered']) relay.on(gap, () => this.wake(this.listeners.keys()));
  }

  static async open(config: Config, log: Log): Promise<Changes> {
    const relay = transportOf(config).pubSub();
    // Until it is open, the one line of its error says all that an operator needs.
    relay.on('error', (err: unknown) => log.debug({ err }, 'pub/sub error'));
    await untilOpen(relay, config);
    return new Changes(relay, log);
  }

  /** Starts to hear other processes. One that only announces need not. */
  async listen(): Promise<void> {
    await this.relay.subscribe<Notice>(CHANNEL, ({ data }) => {
      if (data.from !== this.relay.nodeId) this.wake(data.topics);
    });
  }

  /** Returns the function that stops listening. */
  on(topic: Topic, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  /** Call it after the commit. This process hears at once, and the others soon. */
  announce(topics: readonly Topic[]): void {
    this.wake(topics);
    for (const topic of topics) this.unsent.add(topic);
    if (this.unsent.size > 0) this.sending ??= this.send();
  }

  async close(): Promise<void> {
    await this.sending;
    await this.relay.close();
  }

  // One notice is in flight at a time, so under load each carries many topics.
  private async send(): Promise<void> {
    while (this.unsent.size > 0) {
      const topics = [...this.unsent].slice(0, TOPICS_PER_NOTICE_MAX);
      for (const topic of topics) this.unsent.delete(topic);
      await this.relay
        .publish(CHANNEL, { from: this.relay.nodeId, topics } satisfies Notice)
        .catch((err: unknown) => this.log.warn({ err }, 'could not announce changes'));
    }
    this.sending = undefined;
  }

  private wake(topics: Iterable<Topic>): void {
    for (const topic of topics) {
      for (const listener of this.listeners.get(topic) ?? []) listener();
    }
  }
}

export function boardTopics(boardIds: readonly number[]): Topic[] {
  return boardIds.map((id) => `board:${id}` as const);
}

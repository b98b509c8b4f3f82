import { refusalIn } from './client.js';

export const FEED = `subscription ($id: ID!, $from: Int) {
  runFeed(id: $id, from: $from) { from actions keys ticket status spectators }
}`;

/** Follows a run's feed, and fails the test on any gap or repeat. */
export class Spectator {
  log = [];
  keys = [];

  constructor(client, id) {
    this.id = id;
    this.connect(client);
  }

  connect(client) {
    this.feed = client.subscribe(FEED, { id: this.id, from: this.log.length });
    return this;
  }

  async until(matches) {
    await this.feed.until(({ runFeed }) => matches(this.take(runFeed)));
    return this;
  }

  upTo(actionCount) {
    return this.until(() => this.log.length >= actionCount);
  }

  /** The refusal that ends the feed. */
  async refusal() {
    for (;;) {
      const result = await this.feed.next();
      if (result.errors) return refusalIn(result);
      this.take(result.data.runFeed);
    }
  }

  take(batch) {
    expect(batch.from).toBe(this.log.length);
    this.ticket ??= batch.ticket;
    this.log.push(...batch.actions);
    this.keys.push(...batch.keys);
    return batch;
  }
}

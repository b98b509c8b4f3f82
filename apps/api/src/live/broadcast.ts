import { badInput, found, Refusal } from '@chaosforge/domain/refusals';
import { drawKey, drawLabels } from '@chaosforge/replay';
import type { Loaders } from '../request-context/loaders.js';
import { HeldBytes } from '../held-bytes.js';
import { isWatchable } from '../runs/disclosure.js';
import { KEY_BYTES } from '../runs/log-budget.js';
import type { Audiences } from './audiences.js';
import { Bulletin, type Story } from './bulletin.js';
import { Feed } from './feed.js';

interface Parts {
  load: Loaders;
  audiences: Audiences;
  /** Called when nobody is watching or about to. The broadcast is not used again. */
  onDeserted: () => void;
}

/** One run, for all of its spectators on this replica. It is read once, however many they are. */
export class Broadcast {
  private readonly feeds = new Set<Feed>();
  private readonly held = new HeldBytes();
  private joining = 0;
  private elsewhere = 0;
  private bulletin: Bulletin | undefined;
  private reading: Promise<unknown> = Promise.resolve();
  private nextReading: Promise<Bulletin> | undefined;

  constructor(
    private readonly runId: string,
    private readonly parts: Parts,
  ) {}

  get spectatorsHere(): number {
    return this.feeds.size;
  }

  async join(from: number): Promise<Feed> {
    this.joining++;
    try {
      // The spectator may come from a replica that had heard more than this one yet has.
      const bulletin = await this.refresh();
      const { length } = bulletin.story.actions;
      if (from < 0 || from > length) {
        throw badInput(`The log has ${length} actions, so from cannot be ${from}.`);
      }
      const feed: Feed = new Feed(bulletin.opening(from, this.spectators() + 1), () => {
        this.feeds.delete(feed);
        this.closeIfDeserted();
      });
      this.feeds.add(feed);
      return feed;
    } finally {
      this.joining--;
      this.closeIfDeserted();
    }
  }

  /** Reads the run afresh. Readings never overlap, and all who ask during one share the next. */
  refresh(): Promise<Bulletin> {
    if (this.nextReading) return this.nextReading;
    this.nextReading = this.reading.then(() => {
      this.nextReading = undefined;
      return this.read();
    });
    this.reading = this.nextReading.catch((error: unknown) => {
      if (error instanceof Refusal) this.tellAll(error);
    });
    return this.nextReading;
  }

  /** Tells the count to those who have another. Doing so at each arrival would be quadratic. */
  async recount(): Promise<void> {
    const { story } = await this.refresh();
    this.publish(story);
  }

  private async read(): Promise<Bulletin> {
    const { load, audiences } = this.parts;
    this.elsewhere = await audiences.elsewhere(this.runId);
    const run = found(await load.run(this.runId), 'run');
    if (!(await isWatchable(run, load))) {
      throw run.sealed
        ? new Refusal('SEALED', 'A Daily cannot be watched until its day has ended.')
        : new Refusal('NOT_WATCHABLE', 'This player cannot be watched before the verdict.');
    }

    const { bulletin } = this;
    const { status, actionCount, secret } = run;
    if (bulletin?.story.actions.length === actionCount) {
      return bulletin.story.status === status
        ? bulletin
        : this.publish({ ...bulletin.story, status });
    }
    const play = found(await load.play(this.runId), 'run');
    // What has been added since the run was read has not been cleared for showing.
    const actions = play.actions.slice(0, actionCount);
    const labels = drawLabels(actions);
    this.held.hold(JSON.stringify(actions).length + KEY_BYTES * labels.length);
    const keys = labels.map(
      (label, index) => bulletin?.story.keys[index] ?? drawKey(secret, label),
    );
    return this.publish({ ticket: play.ticket, actions, keys, status });
  }

  private publish(story: Story): Bulletin {
    this.bulletin = new Bulletin(story, this.spectators());
    this.tellAll(this.bulletin);
    return this.bulletin;
  }

  private tellAll(news: Bulletin | Refusal): void {
    for (const feed of this.feeds) feed.tell(news);
  }

  private spectators(): number {
    return this.elsewhere + this.feeds.size;
  }

  private closeIfDeserted(): void {
    if (this.feeds.size + this.joining > 0) return;
    this.held.release();
    this.parts.onDeserted();
  }
}

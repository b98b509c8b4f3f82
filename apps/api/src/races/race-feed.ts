import { Mailbox } from '../graphql/mailbox.js';
import { SharedEvent } from '../graphql/shared-events.js';
import type { RaceView } from './race.types.js';

export interface RaceUpdate {
  readonly race: RaceView;
}

class SharedUpdate extends SharedEvent implements RaceUpdate {
  constructor(readonly race: RaceView) {
    super();
  }
}

interface Subscriber {
  readonly playerId: string | null;
  /** Whether its query has the same answer for every viewer. */
  readonly shared: boolean;
  readonly mailbox: Mailbox<RaceUpdate>;
  sentVersion?: string;
}

interface RaceFeedOptions {
  read: () => Promise<RaceView | null>;
  /** Called when the last subscriber has gone. The feed is not used again. */
  onEmpty: () => void;
}

/** One race, for all of its subscribers on this replica. It is read once, however many they are. */
export class RaceFeed {
  private readonly subscribers = new Set<Subscriber>();
  private isStale = false;
  private isReading = false;

  constructor(private readonly options: RaceFeedOptions) {}

  get playerIds(): Set<string | null> {
    return new Set([...this.subscribers].map(({ playerId }) => playerId));
  }

  join(playerId: string | null, shared: boolean): Mailbox<RaceUpdate> {
    const mailbox = new Mailbox<RaceUpdate>(() => {
      this.subscribers.delete(subscriber);
      if (this.subscribers.size === 0) this.options.onEmpty();
    });
    const subscriber: Subscriber = { playerId, shared, mailbox, sentVersion: undefined };
    this.subscribers.add(subscriber);
    this.refresh();
    return mailbox;
  }

  refresh(): void {
    this.isStale = true;
    if (!this.isReading) void this.readWhileStale();
  }

  /** One reading at a time, so that an older state cannot overtake a newer. */
  private async readWhileStale(): Promise<void> {
    this.isReading = true;
    while (this.isStale) {
      this.isStale = false;
      // Whoever joins meanwhile gets the next, and so no state from before they asked.
      const subscribers = [...this.subscribers];
      try {
        publish(await this.options.read(), subscribers);
      } catch (error) {
        for (const { mailbox } of subscribers) mailbox.fail(error);
      }
    }
    this.isReading = false;
  }
}

function publish(race: RaceView | null, subscribers: readonly Subscriber[]): void {
  if (!race) {
    for (const { mailbox } of subscribers) mailbox.end();
    return;
  }
  const version = versionOf(race);
  const [shared, personal] = [new SharedUpdate(race), { race }];
  for (const subscriber of subscribers) {
    if (subscriber.sentVersion === version) continue;
    subscriber.sentVersion = version;
    subscriber.mailbox.put(subscriber.shared ? shared : personal);
  }
}

/** It differs if anything that a subscriber sees does. */
function versionOf({ version, offersRematch, racers }: RaceView): string {
  return [version, offersRematch, ...racers.map(({ present }) => present)].join();
}

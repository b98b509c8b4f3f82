import {
  hasEnded,
  isPresent,
  isRoomOpen,
  PRESENCE_RENEWAL_MS,
  RaceStore,
  rightfulHostOf,
  Rooms,
} from '@chaosforge/domain/races';
import type { PublicRace, PublicRacer } from '@chaosforge/domain/races';
import { ChangeBus, Clock, type Topic } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { SharedEvent } from '../graphql/shared-events.js';
import { watch } from '../graphql/watch.js';
import { Loaders } from '../request-context/index.js';
import { RaceView } from './race.types.js';

export interface RaceUpdate {
  readonly race: RaceView;
  /** It differs if anything that a subscriber sees does. */
  readonly version: string;
}

class SharedUpdate extends SharedEvent implements RaceUpdate {
  readonly version: string;

  constructor(readonly race: RaceView) {
    super();
    const { version, offersRematch, racers } = race;
    this.version = [version, offersRematch, ...racers.map(({ present }) => present)].join();
  }
}

interface Subscriber {
  raceId: string;
  playerId: string | null;
  wake: () => void;
}

/**
 * The subscriptions to races on this replica. All those of one race wake together, so they share
 * one reading of it, and if they ask nothing personal, one answer.
 */
@Injectable()
export class RaceFeeds {
  private readonly subscribers = new Set<Subscriber>();
  private readonly readings = new Map<string, Promise<SharedUpdate | null>>();

  constructor(
    private readonly races: RaceStore,
    private readonly rooms: Rooms,
    private readonly load: Loaders,
    private readonly changes: ChangeBus,
    private readonly clock: Clock,
  ) {}

  async open(
    race: PublicRace,
    playerId: string | null,
    shared: boolean,
  ): Promise<AsyncGenerator<RaceUpdate>> {
    const raceId = race.id;
    await this.noteVisit(race, playerId);
    const on = (topic: Topic, wake: () => void): (() => void) => {
      const [subscriber, stopListening] = [
        { raceId, playerId, wake },
        this.changes.on(topic, wake),
      ];
      this.subscribers.add(subscriber);
      return () => {
        this.subscribers.delete(subscriber);
        stopListening();
      };
    };
    return watch<RaceUpdate>(
      { on },
      {
        topic: `race:${raceId}`,
        read: () => (shared ? this.read(raceId) : this.read(raceId).then(unshared)),
        versionOf: ({ version }) => version,
      },
    );
  }

  /** For a player who subscribes, or who polls for want of a socket. */
  async noteVisit(race: PublicRace, playerId: string | null): Promise<void> {
    const now = this.clock.now();
    const isDue = (racer: PublicRacer): boolean =>
      racer.playerId === playerId && !isPresent(racer, now, PRESENCE_RENEWAL_MS);
    await this.markSeen(this.withPresence(race).filter(isDue));
  }

  /**
   * Keeps subscribed racers present, and replaces a host who is not. Then every race is read again,
   * which shows who has gone, and makes up for a lost announcement.
   */
  async refresh(): Promise<void> {
    const subscribers = [...this.subscribers];
    const here = new Set(subscribers.map(({ raceId, playerId }) => `${raceId} ${playerId}`));
    const ids = [...new Set(subscribers.map(({ raceId }) => raceId))];
    const races = (await Promise.all(ids.map(this.load.race))).flatMap((race) => race ?? []);
    const racers = races.flatMap((race) => this.withPresence(race));
    await this.markSeen(racers.filter(({ raceId, playerId }) => here.has(`${raceId} ${playerId}`)));
    const now = this.clock.now();
    for (const race of races.filter((race) => rightfulHostOf(race, now) !== race.hostId)) {
      await this.rooms.replaceHost(race.id);
    }
    for (const { wake } of this.subscribers) wake();
  }

  /** It stops mattering who is here once there can be no rematch. */
  private withPresence(race: PublicRace): readonly PublicRacer[] {
    return hasEnded(race) && !isRoomOpen(race, this.clock.now()) ? [] : race.racers;
  }

  private async markSeen(racers: readonly PublicRacer[]): Promise<void> {
    if (racers.length === 0) return;
    const now = this.clock.now();
    await this.races.markSeen(
      racers.map(({ id }) => id),
      now,
    );
    const arrived = racers.filter((racer) => !isPresent(racer, now));
    this.changes.announce(arrived.map(({ raceId }) => `race:${raceId}` as const));
  }

  /**
   * Those who ask in one tick get one reading. It is forgotten before its statement is sent, so
   * nobody is given a state from before they asked.
   */
  private read(raceId: string): Promise<SharedUpdate | null> {
    const known = this.readings.get(raceId);
    if (known) return known;
    const reading = this.load
      .race(raceId)
      .then((row) => row && new SharedUpdate(new RaceView(row, this.clock.now())));
    this.readings.set(raceId, reading);
    process.nextTick(() => this.readings.delete(raceId));
    return reading;
  }
}

function unshared(update: SharedUpdate | null): RaceUpdate | null {
  return update && { race: update.race, version: update.version };
}

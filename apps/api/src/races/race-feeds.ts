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
import { ChangeBus, Clock } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { Loaders } from '../request-context/index.js';
import { RaceFeed, type RaceUpdate } from './race-feed.js';
import { RaceView } from './race.types.js';

/** The subscriptions to races on this replica, which also keep their racers present. */
@Injectable()
export class RaceFeeds {
  private readonly feeds = new Map<string, RaceFeed>();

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
  ): Promise<AsyncIterableIterator<RaceUpdate>> {
    await this.noteVisit(race, playerId);
    return (this.feeds.get(race.id) ?? this.startFeed(race.id)).join(playerId, shared);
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
    const loaded = await Promise.all([...this.feeds.keys()].map(this.load.race));
    const races = loaded.flatMap((race) => race ?? []);
    await this.markSeen(races.flatMap((race) => this.subscribedRacersOf(race)));
    const now = this.clock.now();
    for (const race of races.filter((race) => rightfulHostOf(race, now) !== race.hostId)) {
      await this.rooms.replaceHost(race.id);
    }
    for (const feed of this.feeds.values()) feed.refresh();
  }

  private startFeed(raceId: string): RaceFeed {
    const feed = new RaceFeed({
      read: async () => {
        const row = await this.load.race(raceId);
        return row && new RaceView(row, this.clock.now());
      },
      onEmpty: () => {
        stopListening();
        this.feeds.delete(raceId);
      },
    });
    const stopListening = this.changes.on(`race:${raceId}`, () => feed.refresh());
    this.feeds.set(raceId, feed);
    return feed;
  }

  private subscribedRacersOf(race: PublicRace): PublicRacer[] {
    const playerIds = this.feeds.get(race.id)?.playerIds;
    return this.withPresence(race).filter(({ playerId }) => playerIds?.has(playerId));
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
}

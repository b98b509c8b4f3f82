import { RACE_BOUNDS, type RaceTerms } from '@chaosforge/engine';
import { newRoomCode } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { badInput, found, Refusal } from '../refusals/index.js';
import { assertHost, handOver, isRoomOpen, ROOM_IDLE_MS_MAX } from './host.js';
import { leave } from './leaving.js';
import { checkedSetup, checkedTerms, keepLobbyOpen, openLobby, openNextLobby } from './lobby.js';
import { LockedRace } from './locked-race.js';
import { isHouseBot, isPresent, type PublicRace } from './public-race.js';
import { RaceTransactions } from './race-transactions.js';
import { alreadySeated, assertStatus } from './refusals.js';
import { commandingRacer, housePolicyNamed, seatHouseBots, seatPlayer, unseat } from './seats.js';
import { beginRace } from './start.js';

const REMOVED_REMEMBERED_MAX = 200;

/** A player, and the race that they give a command in. */
export interface Command {
  playerId: string;
  raceId: string;
}

/** What players and hosts do in a room, outside its races. */
@Injectable()
export class Rooms {
  constructor(private readonly races: RaceTransactions) {}

  create(hostId: string, terms: RaceTerms): Promise<PublicRace> {
    const opening = { ...checkedTerms(terms), kind: 'ROOM', code: newRoomCode(), hostId } as const;
    return this.races.run(async (context) => {
      const locked = await openLobby(context, opening, ROOM_IDLE_MS_MAX);
      await seatPlayer(locked, hostId);
      return locked;
    });
  }

  /** The caller must have shown the room's code. */
  join({ playerId, raceId }: Command, setup: unknown): Promise<PublicRace> {
    return this.races.change(raceId, async (locked) => {
      const { race } = locked;
      if (locked.racerOf(playerId)?.seated) throw alreadySeated(raceId, true);
      if (race.removedIds.includes(playerId)) {
        throw new Refusal('REMOVED_FROM_ROOM', 'The host has removed you from this room.');
      }
      assertStatus(race, 'LOBBY');
      await seatPlayer(locked, playerId, checkedSetup(race, setup));
      keepLobbyOpen(locked);
    });
  }

  draft({ playerId, raceId }: Command, setup: unknown): Promise<PublicRace> {
    return this.races.change(raceId, (locked) => {
      const racer = commandingRacer(locked, playerId);
      assertStatus(locked.race, 'LOBBY');
      racer.setup = checkedSetup(locked.race, setup);
    });
  }

  leave({ playerId, raceId }: Command): Promise<PublicRace> {
    return this.races.change(raceId, (locked) => leave(locked, commandingRacer(locked, playerId)));
  }

  setTerms(command: Command, changes: Partial<RaceTerms>): Promise<PublicRace> {
    return this.asHostOfLobby(command, ({ race, racers }) => {
      const { chapter, floors, shopSeconds, series } = race;
      const terms = checkedTerms({ chapter, floors, shopSeconds, series, ...changes });
      if (terms.series < race.number) {
        throw badInput(`This is race ${race.number}, so the series cannot be of ${terms.series}.`);
      }
      // Each chapter has a pool of its own.
      if (terms.chapter !== race.chapter) for (const racer of racers) racer.setup = null;
      Object.assign(race, terms);
    });
  }

  setListed(command: Command, listed: boolean): Promise<PublicRace> {
    return this.asHostOfLobby(command, ({ race }) => {
      race.listed = listed;
    });
  }

  addBot(command: Command, policy: string): Promise<PublicRace> {
    return this.asHostOfLobby(command, (locked) =>
      seatHouseBots(locked, [housePolicyNamed(policy)]),
    );
  }

  remove(command: Command, racerId: string): Promise<PublicRace> {
    return this.asHostOfLobby(command, async (locked) => {
      const { race, racers } = locked;
      const racer = found(
        racers.find(({ id }) => id === racerId),
        'racer',
      );
      if (racer.playerId === race.hostId) throw badInput('A host leaves with leaveRace.');
      await unseat(locked, [racer]);
      if (isHouseBot(racer)) return;
      race.removedIds = [...race.removedIds, racer.playerId].slice(-REMOVED_REMEMBERED_MAX);
    });
  }

  start(command: Command): Promise<PublicRace> {
    return this.asHostOfLobby(command, async (locked) => {
      const { min } = RACE_BOUNDS.racers;
      if (await beginRace(locked, min)) return;
      const message = `A race needs ${min} racers. Invite somebody, or add a house bot.`;
      throw new Refusal('TOO_FEW_RACERS', message, { min });
    });
  }

  /** Opens a lobby for those who are still here. Asked again, it gives the same one. */
  rematch({ playerId, raceId }: Command): Promise<PublicRace> {
    return this.races.run(async (context) => {
      const locked = await LockedRace.lock(context, raceId);
      const { race } = locked;
      assertHost(locked, playerId);
      if (race.nextRaceId !== null) return LockedRace.lock(context, race.nextRaceId);
      assertStatus(race, 'FINISHED');
      if (!isRoomOpen(race, context.now)) {
        throw new Refusal('RACE_ENDED', 'The room has closed. Host a new one.', { raceId });
      }
      const staying = locked.racing.filter((racer) => isPresent(racer, context.now));
      const next = await openNextLobby(locked, staying, 'new-series');
      // If the host was left out for having a seat elsewhere, this says so.
      if (!next.racerOf(playerId)) await seatPlayer(next, playerId);
      return next;
    });
  }

  /** For when `rightfulHostOf` names another than the host. */
  replaceHost(raceId: string): Promise<PublicRace> {
    return this.races.change(raceId, handOver);
  }

  private asHostOfLobby(
    { playerId, raceId }: Command,
    work: (locked: LockedRace) => Promise<void> | void,
  ): Promise<PublicRace> {
    return this.races.change(raceId, (locked) => {
      assertHost(locked, playerId);
      assertStatus(locked.race, 'LOBBY');
      keepLobbyOpen(locked);
      return work(locked);
    });
  }
}

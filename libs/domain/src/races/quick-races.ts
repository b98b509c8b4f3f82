import { randomInt } from 'node:crypto';
import { currentRuleset } from '@chaosforge/content';
import { entryAt, QUICK_RACE } from '@chaosforge/engine';
import { chapterUnlocked } from '@chaosforge/hub';
import { rowsOf, SECOND_MS } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { lockQuickRaces } from '../database/locks.js';
import { shownRating } from '../ratings/stored-skill.js';
import { found } from '../refusals/index.js';
import { openLobby } from './lobby.js';
import { LockedRace, type RaceContext } from './locked-race.js';
import type { PublicRace } from './public-race.js';
import { candidatesOf, fillQuickRace, MU_OF_PLAYER, type Candidate } from './quick-lobby.js';
import { RaceTransactions } from './race-transactions.js';
import { alreadySeated } from './refusals.js';
import { raceIdOfSeat, seatPlayer } from './seats.js';
import { beginRace } from './start.js';

/** How far a player's rating may be from the mean of those whom they join. */
const RATING_GAP_MAX = 300;
/** Lobbies fill up and start, so only a few of each league are ever open. */
const LOBBIES_LOOKED_AT_MAX = 50;

/** Gathers players into rated races. */
@Injectable()
export class QuickRaces {
  constructor(private readonly races: RaceTransactions) {}

  /** Seats a player among their like. One who is in a quick race is given that. */
  enter(playerId: string): Promise<PublicRace> {
    return this.races.run(async (context) => {
      await lockQuickRaces(context.tx);
      const held = await heldSeat(context, playerId);
      if (held) return held;

      const player = found((await candidatesOf(context.tx, [playerId]))[0], 'player');
      const locked = (await lobbyFor(context, player)) ?? (await newLobby(context, player));
      await seatPlayer(locked, playerId);
      await agreeOnChapter(locked);
      if (locked.racers.length >= QUICK_RACE.racers.max) {
        await fillQuickRace(locked);
        await beginRace(locked, QUICK_RACE.racers.min);
      }
      return locked;
    });
  }
}

async function heldSeat(context: RaceContext, playerId: string): Promise<LockedRace | null> {
  const raceId = await raceIdOfSeat(context.tx, playerId);
  const locked = raceId === null ? null : await LockedRace.lock(context, raceId);
  if (!locked?.racerOf(playerId)?.seated) return null;
  if (locked.race.kind !== 'QUICK') throw alreadySeated(raceId, false);
  return locked;
}

/** The lobby of the player's league whose rating is nearest to theirs, if it is near enough. */
async function lobbyFor(context: RaceContext, player: Candidate): Promise<LockedRace | null> {
  const lobbies = await rowsOf<{ id: string; mu: number }>(
    context.tx,
    `SELECT id, mu FROM (
       SELECT id FROM races WHERE status = 'LOBBY' AND kind = 'QUICK' ORDER BY deadline LIMIT $2
     ) lobby, LATERAL (
       SELECT avg(mu)::int AS mu, bool_and(bot) AS bot FROM racers,
         LATERAL (SELECT bot, ${MU_OF_PLAYER} AS mu FROM players WHERE id = player_id LIMIT 1) player
       WHERE race_id = lobby.id) seated
     WHERE bot = $1`,
    [player.bot, LOBBIES_LOOKED_AT_MAX],
  );
  const gapTo = ({ mu }: { mu: number }): number => Math.abs(shownRating(mu) - player.rating);
  const near = lobbies.filter((lobby) => gapTo(lobby) <= RATING_GAP_MAX);
  for (const { id } of near.sort((one, other) => gapTo(one) - gapTo(other))) {
    const locked = await LockedRace.lock(context, id);
    if (locked.race.status === 'LOBBY') return locked;
  }
  return null;
}

function newLobby(context: RaceContext, player: Candidate): Promise<LockedRace> {
  const terms = { ...QUICK_RACE.terms, chapter: anyOf(chaptersOpenTo([player])) };
  return openLobby(context, { kind: 'QUICK', ...terms }, QUICK_RACE.gatherSeconds * SECOND_MS);
}

/** The chapter stays unless a newcomer lacks it. Each has a pool of its own, so a change resets drafts. */
async function agreeOnChapter({ race, racers, context }: LockedRace): Promise<void> {
  const playerIds = racers.map(({ playerId }) => playerId);
  const open = chaptersOpenTo(await candidatesOf(context.tx, playerIds));
  if (open.includes(race.chapter)) return;
  race.chapter = anyOf(open);
  for (const racer of racers) racer.setup = null;
}

function chaptersOpenTo(players: readonly Candidate[]): number[] {
  return currentRuleset.chapters
    .map((_, index) => index + 1)
    .filter((chapter) => players.every(({ seals }) => chapterUnlocked(chapter, seals)));
}

function anyOf(chapters: readonly number[]): number {
  return entryAt(chapters, randomInt(chapters.length));
}

import {
  RankStore,
  SeasonStore,
  type EntryId,
  type RankedEntry,
  type Schedule,
} from '@chaosforge/domain/boards';
import { finderById, isId } from '@chaosforge/platform';
import { Player } from '@chaosforge/domain/players';
import { RunStore, type Play, type RunSummary } from '@chaosforge/domain/runs';
import type { Ticket } from '@chaosforge/engine';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { batched, batchedBy, type Loader } from '../batched.js';

// prettier-ignore
const PLAYER_SUMMARY = [
  'id', 'name', 'bot', 'meritXp', 'sigils', 'seals', 'passwordHash', 'createdAt', 'bannedAt',
  'watchable', 'looks',
] as const;

/** As much of a player as it takes to answer for one. */
export type PlayerSummary = Pick<Player, (typeof PLAYER_SUMMARY)[number]>;

/** The look-ups that more than one feature needs. */
@Injectable()
export class Loaders {
  readonly player: Loader<string, PlayerSummary | null>;
  readonly run: Loader<string, RunSummary | null>;
  readonly packedTicket: Loader<string, { ticket: Ticket } | null>;
  readonly runItems: Loader<string, { items: string[] } | null>;
  /** One statement each. Whoever keeps a log counts its bytes: see `LogBudget`. */
  readonly play: Loader<string, Play | null>;
  /** By the player's id. */
  readonly openRun: Loader<string, RunSummary | null>;
  readonly dailyRun: Loader<{ day: string; playerId: string }, RunSummary | null>;
  readonly boardSize: Loader<number, number>;
  readonly entry: Loader<EntryId, RankedEntry | null>;
  readonly schedule: () => Promise<Schedule>;

  constructor(runs: RunStore, ranks: RankStore, seasons: SeasonStore, database: DataSource) {
    const schedules = batched(async (askers: readonly string[]) => {
      const schedule = await seasons.schedule();
      return askers.map(() => schedule);
    });
    this.player = byId(finderById(database, Player, PLAYER_SUMMARY));
    this.run = byId((ids) => runs.summaries(ids));
    this.packedTicket = byId((ids) => runs.packedTickets(ids));
    this.runItems = byId((ids) => runs.items(ids));
    this.play = (id) => runs.play(id);
    this.openRun = batchedBy(
      ({ playerId }) => playerId,
      (playerIds) => runs.openRunsOf(playerIds),
    );
    this.dailyRun = batched((wanted) => runs.dailyRuns(wanted));
    this.boardSize = batched((boardIds) => ranks.sizesOf(boardIds));
    this.entry = batched((ids) => ranks.entriesOf(ids));
    this.schedule = () => schedules('');
  }
}

/** Ids come from clients, and one that is malformed must not fail the whole batch. */
function byId<Row extends { id: string }>(
  find: (ids: string[]) => Promise<Row[]>,
): Loader<string, Row | null> {
  return batchedBy(
    ({ id }) => id,
    (ids) => find(ids.filter(isId)),
  );
}

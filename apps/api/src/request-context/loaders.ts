import {
  boardSizes,
  entriesOf,
  scheduleOf,
  type EntryPlace,
  type RankedEntry,
  type Schedule,
} from '@chaosforge/domain/boards';
import { finderById, rowsOf, selectionOf, isId } from '@chaosforge/platform';
import { notErased, Player } from '@chaosforge/domain/players';
import { packedTicketsOf, playOf, Run, type Play } from '@chaosforge/domain/runs';
import type { Ticket } from '@chaosforge/engine';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { batched, batchedBy, type Loader } from '../batched.js';

// prettier-ignore
const PLAYER_SUMMARY = [
  'id', 'name', 'bot', 'meritXp', 'sigils', 'seals', 'passwordHash', 'createdAt', 'bannedAt',
  'watchable', 'looks',
] as const;

// prettier-ignore
const RUN_SUMMARY = [
  'id', 'playerId', 'status', 'ruleset', 'mode', 'chapter', 'sealed', 'ticket', 'secret',
  'actionCount', 'startedAt', 'queuedAt', 'submission', 'result', 'rewards', 'rejection',
  'lineup', 'views', 'abandoned', 'expiresAt',
] as const;

/** As much of a player, and of a run, as it takes to answer for one. */
export type PlayerSummary = Pick<Player, (typeof PLAYER_SUMMARY)[number]>;
export type RunSummary = Pick<Run, (typeof RUN_SUMMARY)[number]>;

/** The look-ups that more than one feature needs. */
@Injectable()
export class Loaders {
  readonly player: Loader<string, PlayerSummary | null>;
  readonly run: Loader<string, RunSummary | null>;
  readonly packedTicket: Loader<string, { ticket: Ticket } | null>;
  /** One statement each. Whoever keeps a log counts its bytes: see `LogBudget`. */
  readonly play: Loader<string, Play | null>;
  /** By the player's id. */
  readonly openRun: Loader<string, RunSummary | null>;
  readonly dailyRun: Loader<{ day: string; playerId: string }, RunSummary | null>;
  readonly boardSize: Loader<number, number>;
  readonly entry: Loader<EntryPlace, RankedEntry | null>;
  readonly schedule: () => Promise<Schedule>;

  constructor(database: DataSource) {
    const schedules = batched(async (askers: readonly string[]) => {
      const schedule = await scheduleOf(database);
      return askers.map(() => schedule);
    });
    this.player = byId(finderById(database, Player, PLAYER_SUMMARY));
    this.run = byId(finderById(database, Run, RUN_SUMMARY, notErased('runs')));
    this.packedTicket = byId((ids) => packedTicketsOf(database, ids));
    this.play = (id) => playOf(database, id);
    const runs = `SELECT ${selectionOf(database.getMetadata(Run), RUN_SUMMARY)}`;
    this.openRun = batchedBy(
      ({ playerId }) => playerId,
      (ids) =>
        rowsOf<RunSummary>(
          database,
          `${runs} FROM runs WHERE player_id = ANY($1) AND status = 'PLAYING'`,
          [ids],
        ),
    );
    this.dailyRun = batched(async (wanted) => {
      const rows = await rowsOf<RunSummary & { place: number }>(
        database,
        `${runs}, place
         FROM unnest($1::date[], $2::uuid[]) WITH ORDINALITY AS wanted (day, player_id, place)
           JOIN runs USING (day, player_id) WHERE runs.day IS NOT NULL`,
        [wanted.map(({ day }) => day), wanted.map(({ playerId }) => playerId)],
      );
      const byPlace = new Map(rows.map((row) => [row.place, row]));
      return wanted.map((_, index) => byPlace.get(index + 1) ?? null);
    });
    this.boardSize = batched((boardIds) => boardSizes(database, boardIds));
    this.entry = batched((places) => entriesOf(database, places));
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

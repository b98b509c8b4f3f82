import {
  boardSizes,
  entriesOf,
  finderById,
  Player,
  rowsOf,
  Run,
  scheduleOf,
  unpackPlay,
  type EntryPlace,
  type Play,
  type RankedEntry,
  type Schedule,
} from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { Any, DataSource } from 'typeorm';
import { batched, batchedBy, type Loader } from '../batched.js';
import { isId } from '../ids.js';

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
  readonly play: Loader<string, Play | null>;
  /** By the player's id. */
  readonly openRun: Loader<string, Run | null>;
  readonly boardSize: Loader<number, number>;
  readonly entry: Loader<EntryPlace, RankedEntry | null>;
  readonly schedule: () => Promise<Schedule>;

  constructor(database: DataSource) {
    const schedules = batched(async (askers: readonly string[]) => {
      const schedule = await scheduleOf(database);
      return askers.map(() => schedule);
    });
    this.player = byId(finderById(database, Player, PLAYER_SUMMARY));
    this.run = byId(finderById(database, Run, RUN_SUMMARY));
    this.play = byId(async (ids) => {
      const rows = await rowsOf<Play & { id: string; packed: Buffer | null }>(
        database,
        'SELECT id, ticket, actions, packed FROM runs WHERE id = ANY($1)',
        [ids],
      );
      return rows.map(({ packed, ...row }) => (packed ? { ...row, ...unpackPlay(packed) } : row));
    });
    this.openRun = batchedBy(
      ({ playerId }) => playerId,
      (ids) => database.manager.findBy(Run, { playerId: Any(ids), status: 'PLAYING' }),
    );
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

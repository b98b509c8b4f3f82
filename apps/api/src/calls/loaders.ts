import { boardSizes, entriesOf, Player, rowsOf, Run, type RankedEntry } from '@chaosforge/backend';
import type { Action } from '@chaosforge/engine';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { Any, DataSource } from 'typeorm';
import { isId } from '../ids.js';

export type Loader<Key, Value> = (key: Key) => Promise<Value>;

/**
 * Gathers the look-ups of one tick into one, so that a page costs the same few statements however
 * many rows it has. It remembers nothing, which lets calls share it and subscriptions stay fresh.
 */
export function batched<Key, Value>(
  fetch: (keys: readonly Key[]) => Promise<Value[]>,
): Loader<Key, Value> {
  const loader = new DataLoader(fetch, { cache: false, maxBatchSize: 1_000 });
  return (key) => loader.load(key);
}

/** A loader of rows by an id, which may be any text at all. */
function batchedById<Row>(
  fetch: (ids: string[]) => Promise<Row[]>,
  idOf: (row: Row) => string,
): Loader<string, Row | null> {
  return batched(async (ids) => {
    const rows = await fetch([...new Set(ids)].filter(isId));
    const byId = new Map(rows.map((row) => [idOf(row), row]));
    return ids.map((id) => byId.get(id) ?? null);
  });
}

/** The look-ups that more than one feature needs. */
@Injectable()
export class Loaders {
  constructor(private readonly database: DataSource) {}

  readonly player = batchedById(
    (ids) => this.database.manager.findBy(Player, { id: Any(ids) }),
    ({ id }) => id,
  );

  readonly run = batchedById(
    (ids) => this.database.manager.findBy(Run, { id: Any(ids) }),
    ({ id }) => id,
  );

  /** By the player's id. */
  readonly openRun = batchedById(
    (ids) => this.database.manager.findBy(Run, { playerId: Any(ids), status: 'PLAYING' }),
    ({ playerId }) => playerId,
  );

  readonly log = batchedById(
    (ids) =>
      rowsOf<{ id: string; actions: Action[] }>(
        this.database,
        'SELECT id, actions FROM runs WHERE id = ANY($1)',
        [ids],
      ),
    ({ id }) => id,
  );

  readonly boardSize = batched((boardIds: readonly number[]) =>
    boardSizes(this.database, boardIds),
  );

  readonly entry = batched((wanted: readonly Pick<RankedEntry, 'boardId' | 'playerId'>[]) =>
    entriesOf(this.database, wanted),
  );
}

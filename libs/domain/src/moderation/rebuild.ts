import { rebuildEntries } from '../boards/rebuild-entries.js';
import { recountRanges } from '../boards/recount.js';
import { roughCount, rowsOf, boardTopics } from '@chaosforge/platform';
import { lockRemovals } from '../database/locks.js';
import { lockPlayer } from '../players/player.entity.js';
import { rebuildRating } from '../ratings/rebuild-rating.js';
import { NIL_ID, type Batch, type BatchContext, type BulkTask } from './bulk-task.js';

const PLAYERS_PER_BATCH = 100;
const BOARDS_PER_BATCH = 10;
const AT_BOARD = 'board:';

/**
 * Works out every player's rating from its changes and their entries from their runs, then counts
 * every board afresh. Each player and each board has a transaction of its own, so play goes on and no
 * board is ever empty. A rating that had to be mended counts as a fault.
 */
export const rebuild: BulkTask = {
  async count(db) {
    return (await roughCount(db, 'players')) + (await roughCount(db, 'boards'));
  },

  doBatch(context) {
    const { position } = context;
    return position?.startsWith(AT_BOARD)
      ? recountBoards(context, Number(position.slice(AT_BOARD.length)))
      : rebuildPlayers(context, position ?? NIL_ID);
  },
};

async function rebuildPlayers({ database, changes }: BatchContext, after: string): Promise<Batch> {
  const players = await rowsOf<{ id: string }>(
    database,
    'SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2',
    [after, PLAYERS_PER_BATCH],
  );
  let faults = 0;
  for (const { id } of players) {
    const boardIds = await database.transaction(async (tx) => {
      await lockRemovals(tx);
      const player = await lockPlayer(tx, id);
      if (!player) return [];
      if (await rebuildRating(tx, id)) faults += 1;
      return rebuildEntries(tx, player);
    });
    changes.announce(boardTopics(boardIds));
  }
  return { position: players.at(-1)?.id ?? `${AT_BOARD}0`, done: players.length, faults };
}

async function recountBoards({ database, changes }: BatchContext, after: number): Promise<Batch> {
  const boards = await rowsOf<{ id: number }>(
    database,
    'SELECT id FROM boards WHERE id > $1 ORDER BY id LIMIT $2',
    [after, BOARDS_PER_BATCH],
  );
  for (const { id } of boards) await recountRanges(database, id);
  changes.announce(boardTopics(boards.map(({ id }) => id)));
  const last = boards.at(-1);
  return { position: last ? `${AT_BOARD}${last.id}` : null, done: boards.length, faults: 0 };
}

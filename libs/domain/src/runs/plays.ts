import type { Ticket } from '@chaosforge/engine';
import { rowsOf, type Queryable } from '@chaosforge/platform';
import { unpackPlay, unpackTicket, type Play } from './compaction.js';

/** Far more than the largest ticket takes of a packed run. */
const PACKED_TICKET_BYTES_MAX = 16 * 1024;

/** A run's ticket and log. A log may take megabytes, so no statement reads more than one. */
export async function playOf(db: Queryable, runId: string): Promise<Play | null> {
  const [row] = await rowsOf<Play & { packed: Buffer | null }>(
    db,
    'SELECT ticket, actions, packed FROM runs WHERE id = $1',
    [runId],
  );
  if (!row) return null;
  return row.packed ? unpackPlay(row.packed) : { ticket: row.ticket, actions: row.actions };
}

/** The tickets of packed runs, without their logs. */
export async function packedTicketsOf(
  db: Queryable,
  runIds: readonly string[],
): Promise<{ id: string; ticket: Ticket }[]> {
  const rows = await rowsOf<{ id: string; start: Buffer }>(
    db,
    `SELECT id, substring(packed FOR ${PACKED_TICKET_BYTES_MAX}) AS start FROM runs
     WHERE id = ANY($1) AND packed IS NOT NULL`,
    [runIds],
  );
  return rows.map(({ id, start }) => ({ id, ticket: unpackTicket(start) }));
}

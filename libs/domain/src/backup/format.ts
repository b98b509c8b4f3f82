import { z } from 'zod';

/*
 * A backup is gzipped JSON Lines: a header, the rows in batches, the sequences, and an end. It holds
 * no schema, since the migrations that it names make that on any engine and any PostgreSQL release.
 */

export const FORMAT = 'chaosforge-backup-1';

export const headerLine = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  migrations: z.array(z.string()),
});

export const bodyLine = z.union([
  /** Each row is in PostgreSQL's own text form, which is exact for every type. */
  z.object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ end: z.literal(true), rowCount: z.int() }),
]);

export type Header = z.infer<typeof headerLine>;
export type BodyLine = z.infer<typeof bodyLine>;

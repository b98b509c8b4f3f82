import { createHash } from 'node:crypto';
import { Clock, DAY_MS, later, rowsOf } from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { RunSummary } from '../calls/loaders.js';

/** Counts a replay's views. Guests cost nothing to make, so a viewer is an address. */
@Injectable()
export class Views {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Returns the run's views. The limit of one a day is kept, and forgotten, with the rate limits. */
  async count(run: RunSummary, address: string): Promise<number> {
    const now = this.clock.now();
    const viewing = createHash('sha256').update(`${run.id} ${address}`).digest('base64url');
    const [counted] = await rowsOf<{ views: number }>(
      this.database,
      `WITH first_today AS (
         INSERT INTO rate_limits AS held (key, used, resets_at) VALUES ($2, 1, $4)
         ON CONFLICT (key) DO UPDATE SET resets_at = $4 WHERE held.resets_at <= $3 RETURNING key)
       UPDATE runs SET views = views + 1 WHERE id = $1 AND EXISTS (TABLE first_today)
       RETURNING views`,
      [run.id, `view:${viewing}`, now, later(now, DAY_MS)],
    );
    return (counted ?? run).views;
  }
}

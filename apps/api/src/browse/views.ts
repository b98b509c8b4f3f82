import { createHash } from 'node:crypto';
import { Refusal } from '@chaosforge/domain/refusals';
import type { RunSummary } from '@chaosforge/domain/runs';
import { Clock, DAY_MS, later, rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { RateLimits } from '../request-context/rate-limits.js';

/**
 * Counts a replay's views. A viewer is a player, or else an address. Guests cost nothing to make,
 * so the views from one address are limited too.
 */
@Injectable()
export class Views {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly limits: RateLimits,
  ) {}

  /** Returns the run's views. A view that does not count is no fault of the viewer's. */
  async count(run: RunSummary, address: string, playerId?: string): Promise<number> {
    try {
      return await this.limits.chargeSuccess({ addressViews: viewingOf(run, address) }, () =>
        this.countOnce(run, playerId ?? address),
      );
    } catch (error) {
      if (error instanceof Refusal && error.extensions.code === 'RATE_LIMITED') return run.views;
      throw error;
    }
  }

  /** The limit of one a day is kept, and forgotten, with the rate limits. */
  private async countOnce(run: RunSummary, viewer: string): Promise<number> {
    const now = this.clock.now();
    const [counted] = await rowsOf<{ views: number }>(
      this.database,
      `WITH first_today AS (
         INSERT INTO rate_limits AS held (key, used, resets_at) VALUES ($2, 1, $4)
         ON CONFLICT (key) DO UPDATE SET resets_at = $4 WHERE held.resets_at <= $3 RETURNING key)
       UPDATE runs SET views = views + 1 WHERE id = $1 AND EXISTS (TABLE first_today)
       RETURNING views`,
      [run.id, `view:${viewingOf(run, viewer)}`, now, later(now, DAY_MS)],
    );
    if (!counted) throw new Refusal('RATE_LIMITED', 'This viewer has been counted today.');
    return counted.views;
  }
}

function viewingOf(run: RunSummary, viewer: string): string {
  return createHash('sha256').update(`${run.id} ${viewer}`).digest('base64url');
}

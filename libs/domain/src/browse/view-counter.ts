import { createHash } from 'node:crypto';
import { Clock, DAY_MS, later, rowsOf } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { RateLimits } from '../limits/index.js';
import { Refusal } from '../refusals/index.js';
import type { RunSummary } from '../runs/run-store.js';

/**
 * Counts a replay's views. A viewer is a player, or else an address. Guests cost nothing to make,
 * so the views from one address are limited too.
 */
@Injectable()
export class ViewCounter {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly limits: RateLimits,
  ) {}

  /** Returns the run's views, whether or not this one counted. */
  async count(run: RunSummary, address: string, playerId?: string): Promise<number> {
    if (playerId === run.playerId) return run.views;
    try {
      return await this.limits.chargeSuccess({ addressViews: viewKeyOf(run, address) }, () =>
        this.countOnce(run, playerId ?? address),
      );
    } catch (error) {
      if (error instanceof Refusal && error.extensions.code === 'RATE_LIMITED') return run.views;
      throw error;
    }
  }

  /** A viewer counts once a day. That is recorded in `rate_limits`, whose old rows are swept. */
  private async countOnce(run: RunSummary, viewer: string): Promise<number> {
    const now = this.clock.now();
    const [counted] = await rowsOf<{ views: number }>(
      this.database,
      `WITH first_today AS (
         INSERT INTO rate_limits AS held (key, used, resets_at) VALUES ($2, 1, $4)
         ON CONFLICT (key) DO UPDATE SET resets_at = $4 WHERE held.resets_at <= $3 RETURNING key)
       UPDATE runs SET views = views + 1 WHERE id = $1 AND EXISTS (TABLE first_today)
       RETURNING views`,
      [run.id, `view:${viewKeyOf(run, viewer)}`, now, later(now, DAY_MS)],
    );
    if (!counted) throw new Refusal('RATE_LIMITED', 'This viewer has been counted today.');
    return counted.views;
  }
}

function viewKeyOf(run: RunSummary, viewer: string): string {
  return createHash('sha256').update(`${run.id} ${viewer}`).digest('base64url');
}

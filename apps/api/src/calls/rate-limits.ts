import { Clock, Config, HOUR_MS, later, MINUTE_MS, rowOf, SECOND_MS } from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Refusal } from '../refusal.js';

interface Limit {
  what: string;
  max: number;
  windowMs: number;
  /** How many a replica takes from the shared count at a time. */
  batch: number;
}

const limit = (what: string, max: number, windowMs: number, batch = 1): Limit => ({
  what,
  max,
  windowMs,
  batch,
});

export const RATE_LIMITS = {
  addressRequests: limit('requests from this address', 12_000, MINUTE_MS, 50),
  addressAccounts: limit('new accounts from this address', 60, HOUR_MS),
  addressPasswords: limit('password attempts from this address', 60, 10 * MINUTE_MS),
  addressStarts: limit('runs started from this address', 1_200, HOUR_MS),
  addressCoupons: limit('coupons tried from this address', 60, 10 * MINUTE_MS),
  addressReports: limit('reports from this address', 30, HOUR_MS),
  playerWrites: limit('changes by this player', 6_000, MINUTE_MS, 25),
  playerPasswords: limit('password attempts for this account', 10, 10 * MINUTE_MS),
  playerStarts: limit('runs started by this player', 120, HOUR_MS),
  playerRenames: limit('changes of name', 5, HOUR_MS),
  playerReports: limit('reports by this player', 10, HOUR_MS),
  playerExports: limit('exports', 5, HOUR_MS),
} as const;

export type RateLimitName = keyof typeof RATE_LIMITS;

/** What this replica has taken from one shared count and not yet spent. */
interface Allowance {
  left: number;
  /** The shared count has no more to give in this window. */
  last: boolean;
  resetsAt: Date;
}

const ALLOWANCES_MAX = 50_000;

/**
 * Fixed windows, counted in PostgreSQL so that they hold across replicas. The busy limits are
 * drawn in batches, so most requests cost no statement and the total still never passes the limit.
 */
@Injectable()
export class RateLimits {
  private readonly allowances = new Map<string, Allowance>();
  private readonly refills = new Map<string, Promise<void>>();

  constructor(
    private readonly config: Config,
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Call it outside any transaction. */
  async spend(name: RateLimitName, subject: string): Promise<void> {
    if (!this.config.rateLimit) return;
    const key = `${name}:${subject}`;
    for (;;) {
      const now = this.clock.now();
      const allowance = this.allowances.get(key);
      if (allowance && allowance.resetsAt > now) {
        if (allowance.left > 0) {
          allowance.left -= 1;
          return;
        }
        if (allowance.last) throw tooMany(name, allowance.resetsAt, now);
      }
      await (this.refills.get(key) ?? this.refill(key, RATE_LIMITS[name], now));
    }
  }

  private refill(key: string, limit: Limit, now: Date): Promise<void> {
    const refill = this.draw(key, limit, now)
      .then((allowance) => {
        if (this.allowances.size >= ALLOWANCES_MAX) this.allowances.clear();
        this.allowances.set(key, allowance);
      })
      .finally(() => this.refills.delete(key));
    this.refills.set(key, refill);
    return refill;
  }

  private async draw(key: string, { max, windowMs, batch }: Limit, now: Date): Promise<Allowance> {
    const { used, resetsAt } = await rowOf<{ used: number; resetsAt: Date }>(
      this.database,
      `INSERT INTO rate_limits AS held (key, used, resets_at) VALUES ($1, $2, $4)
       ON CONFLICT (key) DO UPDATE SET
         used = CASE WHEN held.resets_at > $3 THEN held.used + $2 ELSE $2 END,
         resets_at = CASE WHEN held.resets_at > $3 THEN held.resets_at ELSE $4 END
       RETURNING used, resets_at AS "resetsAt"`,
      [key, batch, now, later(now, windowMs)],
    );
    return { left: Math.min(batch, max - (used - batch)), last: used >= max, resetsAt };
  }
}

function tooMany(name: RateLimitName, resetsAt: Date, now: Date): Refusal {
  const { what, max, windowMs } = RATE_LIMITS[name];
  const retryAfterSeconds = Math.ceil((resetsAt.getTime() - now.getTime()) / SECOND_MS);
  return new Refusal(
    'RATE_LIMITED',
    `Too many ${what}: the limit is ${max} in ${windowMs / MINUTE_MS} min. Try again in ${retryAfterSeconds} s.`,
    { limit: name, retryAfterSeconds },
  );
}

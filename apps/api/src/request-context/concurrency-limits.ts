import type { RateLimitName } from '@chaosforge/domain/limits';
import { Refusal } from '@chaosforge/domain/refusals';
import { Config, LIMITS, type LimitName } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';

type ConcurrencyLimitName = Exclude<LimitName, RateLimitName>;

/** Limits on how many of something are open at once. They protect a process, so each counts its own. */
@Injectable()
export class ConcurrencyLimits {
  private readonly counts = new Map<string, number>();

  constructor(private readonly config: Config) {}

  /** Returns the function that releases what was taken. Call that once. */
  take(name: ConcurrencyLimitName, subject: string, count = 1): () => void {
    const [key, max] = [`${name}:${subject}`, this.config.limits[name]];
    if ((this.counts.get(key) ?? 0) + count > max) {
      const message = `Too many ${LIMITS[name].what}: the limit is ${max} at once.`;
      throw new Refusal('RATE_LIMITED', message, { limit: name, max, retryAfterSeconds: 5 });
    }
    this.add(key, count);
    return () => this.add(key, -count);
  }

  private add(key: string, change: number): void {
    const count = (this.counts.get(key) ?? 0) + change;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
  }
}

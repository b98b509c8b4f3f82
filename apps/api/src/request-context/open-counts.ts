import type { RateLimitName } from '@chaosforge/domain/limits';
import { Refusal } from '@chaosforge/domain/refusals';
import { Config, LIMITS, type LimitName } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';

type OpenLimitName = Exclude<LimitName, RateLimitName>;

/** Limits on how many of something there are at once. They guard this process, so it counts alone. */
@Injectable()
export class OpenCounts {
  private readonly counts = new Map<string, number>();

  constructor(private readonly config: Config) {}

  /** Returns the function that gives them back. Call that once. */
  take(name: OpenLimitName, subject: string, count = 1): () => void {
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

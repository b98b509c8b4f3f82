import { randomInt, randomUUID } from 'node:crypto';
import { foldCode } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThan, Or } from 'typeorm';
import { Clock, isUniqueViolation, rowsOf } from '@chaosforge/platform';
import { audit, type AuditContext } from '../moderation/audit.js';
import { badInput } from '../refusals/index.js';
import { Coupon, GameEvent } from './hub.entities.js';

/** A list has only so many events or coupons. The rest can still be ended by their id or code. */
const LISTED_MAX = 1_000;

const GOLD_MAX = 100_000;
const USES_MAX = 1_000_000_000;
const TITLE = /^[^\p{Cc}\p{Cs}]{1,80}$/u;
const CODE = /^[A-Z0-9]{4,32}$/;
/** Without those that look alike, such as O and 0. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 12;

interface EventInput {
  title: string;
  gold: number;
  /** Now, if not given. */
  startsAt?: Date | null;
  endsAt: Date;
}

interface CouponInput {
  /** A random one, if not given. */
  code?: string | null;
  gold: number;
  usesMax?: number | null;
  expiresAt?: Date | null;
}

type RunningEvent = Omit<GameEvent, 'startsAt'> & { claimed: boolean };

/** A code as it is stored, however it was typed. Null if it could not be one. */
export function couponCodeOf(typed: string): string | null {
  const code = foldCode(typed, 'code');
  return CODE.test(code) ? code : null;
}

function newCode(): string {
  const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

function assertCount(name: string, value: number, max: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= max) return;
  throw badInput(`${name} must be a whole number from 1 to ${max}, not ${value}.`);
}

/** An operator's events and coupons. Both give gold, and nothing else. */
@Injectable()
export class GiveawayStore {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async createEvent(input: EventInput, by: AuditContext): Promise<GameEvent> {
    const now = this.clock.now();
    const { gold, endsAt } = input;
    const [title, startsAt] = [input.title.trim(), input.startsAt ?? now];
    assertCount('Gold', gold, GOLD_MAX);
    if (!TITLE.test(title)) throw badInput('A title is one line of 1 to 80 characters.');
    if (!(endsAt > startsAt && endsAt > now)) {
      throw badInput('An event must end after its start, and after now.', { reason: 'backwards' });
    }
    const created = { id: randomUUID(), title, gold, startsAt, endsAt };
    await this.database.transaction(async (tx) => {
      await tx.insert(GameEvent, created);
      await audit(tx, by, 'CREATE_EVENT', created);
    });
    return created;
  }

  /** Those that end last come first. */
  listEvents(): Promise<GameEvent[]> {
    return this.database.manager.find(GameEvent, {
      order: { endsAt: 'DESC', id: 'ASC' },
      take: LISTED_MAX,
    });
  }

  /** Those that are running, and whether the player has claimed each. */
  runningEvents(playerId: string, now: Date, count: number): Promise<RunningEvent[]> {
    // The OFFSET keeps the planner from hashing the player's whole ledger.
    return rowsOf(
      this.database,
      `SELECT id, title, gold, ends_at AS "endsAt",
         EXISTS (SELECT FROM ledger WHERE player_id = $1 AND cause = 'event:' || id OFFSET 0) AS claimed
       FROM events WHERE starts_at <= $2 AND ends_at > $2 ORDER BY ends_at, id LIMIT $3`,
      [playerId, now, count],
    );
  }

  /** False if there is none with this id, which must be a UUID, or it had already ended. */
  endEvent(id: string, by: AuditContext): Promise<boolean> {
    const now = this.clock.now();
    const running = { id, endsAt: MoreThan(now) };
    return this.database.transaction(async (tx) => {
      const { affected } = await tx.update(GameEvent, running, { endsAt: now });
      if (!affected) return false;
      const { title } = await tx.findOneByOrFail(GameEvent, { id });
      await audit(tx, by, 'END_EVENT', { id, title });
      return true;
    });
  }

  async createCoupon(input: CouponInput, by: AuditContext): Promise<Coupon> {
    const createdAt = this.clock.now();
    const { gold, usesMax = null, expiresAt = null } = input;
    const code = couponCodeOf(input.code ?? newCode());
    if (code === null) {
      throw badInput('A code is 4 to 32 Latin letters or digits.', { reason: 'bad-code' });
    }
    assertCount('Gold', gold, GOLD_MAX);
    assertCount('The number of uses', usesMax ?? 1, USES_MAX);
    if (expiresAt !== null && !(expiresAt > createdAt)) {
      throw badInput('A coupon must expire after now.', { reason: 'backwards' });
    }
    const created = { code, gold, uses: 0, usesMax, createdAt, expiresAt };
    try {
      await this.database.transaction(async (tx) => {
        await tx.insert(Coupon, created);
        await audit(tx, by, 'CREATE_COUPON', { code, gold, usesMax, expiresAt });
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw badInput(`The code ${code} is taken.`, { reason: 'code-taken' });
    }
    return created;
  }

  /** Newest first. */
  listCoupons(): Promise<Coupon[]> {
    return this.database.manager.find(Coupon, {
      order: { createdAt: 'DESC', code: 'ASC' },
      take: LISTED_MAX,
    });
  }

  /** False if there is none with this code, or it had already expired. */
  endCoupon(typed: string, by: AuditContext): Promise<boolean> {
    const now = this.clock.now();
    const live = { code: couponCodeOf(typed) ?? '', expiresAt: Or(IsNull(), MoreThan(now)) };
    return this.database.transaction(async (tx) => {
      const { affected } = await tx.update(Coupon, live, { expiresAt: now });
      if (affected) await audit(tx, by, 'END_COUPON', { code: live.code });
      return affected === 1;
    });
  }
}

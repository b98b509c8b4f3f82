import { randomInt, randomUUID } from 'node:crypto';
import { foldCode } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThan, Or } from 'typeorm';
import { Clock, isUniqueViolation } from '@chaosforge/platform';
import { audit, type AuditContext } from '../moderation/audit.js';
import { Coupon, GameEvent } from './hub.entities.js';

/** A list has only so many events or coupons. The rest can still be ended by their id or code. */
const LISTED_MAX = 1_000;

const GOLD_MAX = 100_000;
const USES_MAX = 1_000_000_000;
const TITLE = /^[^\p{Cc}\p{Cs}]{1,80}$/u;
const CODE = /^[A-Z0-9]{4,32}$/;
/** None that is mistaken for another. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 12;

export interface EventOrder {
  title: string;
  gold: number;
  /** Now, if not given. */
  startsAt?: Date | null;
  endsAt: Date;
}

export interface CouponOrder {
  /** A random one, if not given. */
  code?: string | null;
  gold: number;
  usesMax?: number | null;
  expiresAt?: Date | null;
}

export type Created<T> =
  | { ok: true; created: T }
  | { ok: false; message: string; refusal?: 'backwards' | 'bad-code' | 'code-taken' };

/** A code as it is stored, however it was typed. Null if it could not be one. */
export function couponCodeOf(typed: string): string | null {
  const code = foldCode(typed, 'code');
  return CODE.test(code) ? code : null;
}

function newCode(): string {
  const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

function countFault(name: string, value: number, max: number): string | null {
  const good = Number.isInteger(value) && value >= 1 && value <= max;
  return good ? null : `${name} must be a whole number from 1 to ${max}, not ${value}.`;
}

/** An operator's events and coupons. Both give gold, and nothing else. */
@Injectable()
export class Giveaways {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  async createEvent(order: EventOrder, by: AuditContext): Promise<Created<GameEvent>> {
    const now = this.clock.now();
    const { gold, endsAt } = order;
    const [title, startsAt] = [order.title.trim(), order.startsAt ?? now];
    const message =
      countFault('Gold', gold, GOLD_MAX) ??
      (TITLE.test(title) ? null : 'A title is one line of 1 to 80 characters.');
    if (message !== null) return { ok: false, message };
    if (!(endsAt > startsAt && endsAt > now)) {
      return {
        ok: false,
        refusal: 'backwards',
        message: 'An event must end after its start, and after now.',
      };
    }
    const created = { id: randomUUID(), title, gold, startsAt, endsAt };
    await this.database.transaction(async (tx) => {
      await tx.insert(GameEvent, created);
      await audit(tx, by, 'CREATE_EVENT', created);
    });
    return { ok: true, created };
  }

  /** Those that end last come first. */
  listEvents(): Promise<GameEvent[]> {
    return this.database.manager.find(GameEvent, {
      order: { endsAt: 'DESC', id: 'ASC' },
      take: LISTED_MAX,
    });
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

  async createCoupon(order: CouponOrder, by: AuditContext): Promise<Created<Coupon>> {
    const createdAt = this.clock.now();
    const { gold, usesMax = null, expiresAt = null } = order;
    const code = couponCodeOf(order.code ?? newCode());
    if (code === null) {
      return {
        ok: false,
        refusal: 'bad-code',
        message: 'A code is 4 to 32 Latin letters or digits.',
      };
    }
    const message =
      countFault('Gold', gold, GOLD_MAX) ??
      countFault('The number of uses', usesMax ?? 1, USES_MAX);
    if (message !== null) return { ok: false, message };
    if (expiresAt !== null && !(expiresAt > createdAt)) {
      return { ok: false, refusal: 'backwards', message: 'A coupon must expire after now.' };
    }
    const created = { code, gold, uses: 0, usesMax, createdAt, expiresAt };
    try {
      await this.database.transaction(async (tx) => {
        await tx.insert(Coupon, created);
        await audit(tx, by, 'CREATE_COUPON', { code, gold, usesMax, expiresAt });
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      return { ok: false, refusal: 'code-taken', message: `The code ${code} is taken.` };
    }
    return { ok: true, created };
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

import { Clock } from '@chaosforge/platform';
import {
  hasAdminBesides,
  roleOf,
  type Role,
  type AuditContext,
} from '@chaosforge/domain/moderation';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { hashToken } from '../accounts/secrets.js';
import type { Call } from '../calls/call.js';
import { Loaders } from '../calls/loaders.js';
import { badInput, found, Refusal } from '../refusal.js';

const TEXT_LENGTH_MAX = 500;

/** Whoever started this API inside their own command. They hold the database, so they may do all. */
export interface Operator {
  name: string;
  token: string;
}

export const OPERATOR = Symbol('operator');

export interface Officer {
  /** Null for the operator. */
  playerId: string | null;
  role: Role;
}

/** Decides who may moderate, and whom. Roles are read afresh for every call. */
@Injectable()
export class Staff {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly load: Loaders,
    @Inject(OPERATOR) private readonly operator: Operator | null,
  ) {}

  async admit(call: Call, needed: Role): Promise<Officer> {
    if (this.isOperator(call)) return { playerId: null, role: 'ADMIN' };
    const { playerId, kind } = await call.signedIn();
    const role = await roleOf(this.database, playerId);
    if (role !== 'ADMIN' && role !== needed) {
      const who = needed === 'ADMIN' ? 'an admin' : 'a moderator';
      throw new Refusal('FORBIDDEN', `Only ${who} can do that.`, { reason: 'role' });
    }
    // Tokens are handed to bots, which must not inherit their author's powers.
    if (kind === 'DEVICE') return { playerId, role };
    throw new Refusal('FORBIDDEN', 'An API token cannot moderate. Use `chaosforge admin login`.');
  }

  /** Whether `admit` would let the caller moderate. */
  async admits(call: Call): Promise<boolean> {
    try {
      await this.admit(call, 'MODERATOR');
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** The warrant for an act that touches no player in particular. */
  async warrant(call: Call, needed: Role, reason: string): Promise<AuditContext> {
    return this.sign(await this.admit(call, needed), reason);
  }

  /** Nobody judges their own case, and only an admin judges staff. */
  async warrantOver(officer: Officer, playerId: string, reason: string): Promise<AuditContext> {
    found(await this.load.player(playerId), 'player');
    if (officer.playerId === playerId) {
      throw new Refusal('FORBIDDEN', 'Nobody can moderate themselves.', { reason: 'self' });
    }
    if (officer.role !== 'ADMIN' && (await roleOf(this.database, playerId))) {
      throw new Refusal('FORBIDDEN', 'Only an admin can moderate staff.', { reason: 'staff' });
    }
    return this.sign(officer, reason);
  }

  /** With no admin to judge the player, any of the staff may: the report must not stay for ever. */
  async warrantToDismiss(
    officer: Officer,
    playerId: string,
    reason: string,
  ): Promise<AuditContext> {
    return (await hasAdminBesides(this.database, playerId))
      ? this.warrantOver(officer, playerId, reason)
      : this.sign(officer, reason);
  }

  private async sign({ playerId: actorId }: Officer, typed: string): Promise<AuditContext> {
    const reason = plainText('reason', typed, 1);
    const actor = actorId === null ? this.operator : await this.load.player(actorId);
    return { actorId, actorName: found(actor, 'player').name, reason, at: this.clock.now() };
  }

  // Hashes, so that the time a comparison takes tells nothing of the token.
  private isOperator({ caller: { bearerToken } }: Call): boolean {
    if (!this.operator || bearerToken === undefined) return false;
    return hashToken(bearerToken) === hashToken(this.operator.token);
  }
}

/** One line of somebody's words, without the marks that could reorder or break what shows it. */
export function plainText(
  argument: string,
  typed: string,
  min: number,
  max = TEXT_LENGTH_MAX,
): string {
  const text = typed.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
  const { length } = Array.from(text);
  if (length >= min && length <= max) return text;
  throw badInput(`A ${argument} has ${min} to ${max} characters.`, { argument });
}

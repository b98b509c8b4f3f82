import { badInput, found, Refusal } from '@chaosforge/domain/refusals';
import { Clock } from '@chaosforge/platform';
import { hasAdminBesides, roleOf, type AuditContext } from '@chaosforge/domain/moderation';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Loaders } from '../request-context/loaders.js';
import { OPERATOR, type Operator, type StaffMember } from '../request-context/staff-access.js';

const TEXT_LENGTH_MAX = 500;

/** Decides whom a staff member may moderate. */
@Injectable()
export class Staff {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
    private readonly load: Loaders,
    @Inject(OPERATOR) private readonly operator: Operator | null,
  ) {}

  /** Nobody judges their own case, and only an admin judges staff. */
  async warrantOver(member: StaffMember, playerId: string, reason: string): Promise<AuditContext> {
    found(await this.load.player(playerId), 'player');
    if (member.playerId === playerId) {
      throw new Refusal('FORBIDDEN', 'Nobody can moderate themselves.', { reason: 'self' });
    }
    if (member.role !== 'ADMIN' && (await roleOf(this.database, playerId))) {
      throw new Refusal('FORBIDDEN', 'Only an admin can moderate staff.', { reason: 'staff' });
    }
    return this.warrant(member, reason);
  }

  /** With no admin to judge the player, any of the staff may: the report must not stay for ever. */
  async warrantToDismiss(
    member: StaffMember,
    playerId: string,
    reason: string,
  ): Promise<AuditContext> {
    return (await hasAdminBesides(this.database, playerId))
      ? this.warrantOver(member, playerId, reason)
      : this.warrant(member, reason);
  }

  /** For an act that touches no player in particular. */
  async warrant({ playerId: actorId }: StaffMember, typed: string): Promise<AuditContext> {
    const reason = plainText('reason', typed, 1);
    const actor = actorId === null ? this.operator : await this.load.player(actorId);
    return { actorId, actorName: found(actor, 'player').name, reason, at: this.clock.now() };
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

import { found, Refusal } from '@chaosforge/domain/refusals';
import { Clock } from '@chaosforge/platform';
import { StaffStore, type AuditContext } from '@chaosforge/domain/moderation';
import { Inject, Injectable } from '@nestjs/common';
import { Loaders } from '../request-context/loaders.js';
import { OPERATOR, type Operator, type StaffMember } from '../request-context/staff-access.js';
import { plainText } from './admin.args.js';

/** Makes the `AuditContext` that every act of staff needs, or refuses one that is not theirs to do. */
@Injectable()
export class AuditContexts {
  constructor(
    private readonly staff: StaffStore,
    private readonly clock: Clock,
    private readonly load: Loaders,
    @Inject(OPERATOR) private readonly operator: Operator | null,
  ) {}

  /** Nobody judges their own case, and only an admin judges staff. */
  async forActOn(member: StaffMember, playerId: string, reason: string): Promise<AuditContext> {
    found(await this.load.player(playerId), 'player');
    this.assertNoPartyIn(member, [playerId]);
    if (member.role !== 'ADMIN' && (await this.staff.roleOf(playerId))) {
      throw new Refusal('FORBIDDEN', 'Only an admin can moderate staff.', { reason: 'staff' });
    }
    return this.forAct(member, reason);
  }

  assertNoPartyIn({ playerId }: StaffMember, playerIds: readonly string[]): void {
    if (playerId === null || !playerIds.includes(playerId)) return;
    throw new Refusal('FORBIDDEN', 'Nobody can moderate themselves.', { reason: 'self' });
  }

  /** If no other admin exists, any staff member may dismiss, or the report could never be closed. */
  async forDismissal(member: StaffMember, playerId: string, reason: string): Promise<AuditContext> {
    return (await this.staff.hasAdminBesides(playerId))
      ? this.forActOn(member, playerId, reason)
      : this.forAct(member, reason);
  }

  /** For an act that touches no player in particular. */
  async forAct({ playerId: actorId }: StaffMember, typed: string): Promise<AuditContext> {
    const reason = plainText('reason', typed, 1);
    const actor = actorId === null ? this.operator : await this.load.player(actorId);
    return { actorId, actorName: found(actor, 'player').name, reason, at: this.clock.now() };
  }
}

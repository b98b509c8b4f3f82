import type { Operation } from '@chaosforge/client';
import * as staff from '@chaosforge/client/staff';
import type { Field } from '@/account/form-fields';
import { sendWithRetries } from '@/api/request';

export const ROLES: readonly staff.Role[] = ['MODERATOR', 'ADMIN'];

interface Input {
  /** What the action is on: an id, a coupon's code or a season's first day. */
  readonly target: string;
  readonly reason: string;
  readonly field: Field;
}

/** Sends an action, and gives whether it changed anything. */
type Send = (input: Input) => Promise<boolean>;

/** A mutation answers with whether it changed anything, a count, or what it made. */
function action<Data extends object, Variables>(
  mutation: Operation<Data, Variables>,
  variablesOf: (input: Input) => NoInfer<Variables>,
): Send {
  return async (input) =>
    Object.values(await sendWithRetries(mutation, variablesOf(input))).some(Boolean);
}

const byId = ({ target, reason }: Input): { id: string; reason: string } => ({
  id: target,
  reason,
});
const optional = (text: string): string | undefined => text || undefined;
/** Times are typed in UTC. */
const optionalTime = (text: string): string | undefined => (text ? `${text}Z` : undefined);

const scheduleSeason = action(staff.ScheduleSeason, ({ target, reason, field }) => ({
  from: target || field('from'),
  until: field('until'),
  // An empty name erases the season's name.
  name: field('name'),
  reason,
}));

const startJob = (kind: staff.BulkJobKind): Send =>
  action(staff.StartBulkJob, ({ reason, field }) => ({
    kind,
    since: optionalTime(field('since')),
    reason,
  }));

/** By the names of the audit log, and a few more where one mutation has two buttons. */
export const ACTIONS = {
  SET_ROLE: action(staff.SetRole, (input) => ({
    ...byId(input),
    role: ROLES.find((role) => role === input.field('role')),
  })),
  DISMISS_REPORT: action(staff.DismissReport, byId),
  DISQUALIFY: action(staff.DisqualifyRun, byId),
  RESTORE: action(staff.RestoreRun, byId),
  CANCEL_RACE: action(staff.CancelRace, byId),
  DISQUALIFY_RACER: action(staff.DisqualifyRacer, byId),
  RESTORE_RACER: action(staff.RestoreRacer, byId),
  BAN: action(staff.BanPlayer, byId),
  UNBAN: action(staff.UnbanPlayer, byId),
  RENAME: action(staff.RenamePlayer, (input) => ({
    ...byId(input),
    name: optional(input.field('name')),
  })),
  REMOVE_POEM: action(staff.RemovePoem, byId),
  RETRY: action(staff.RetryRuns, byId),
  RETRY_ALL: action(staff.RetryRuns, ({ reason }) => ({ reason })),
  SCHEDULE_SEASON: scheduleSeason,
  EDIT_SEASON: scheduleSeason,
  CANCEL_SEASON: action(staff.CancelSeason, ({ target, reason }) => ({ from: target, reason })),
  CREATE_EVENT: action(staff.CreateEvent, ({ reason, field }) => ({
    title: field('title'),
    gold: Number(field('gold')),
    startsAt: optionalTime(field('startsAt')),
    endsAt: `${field('endsAt')}Z`,
    reason,
  })),
  END_EVENT: action(staff.EndEvent, byId),
  CREATE_COUPON: action(staff.CreateCoupon, ({ reason, field }) => ({
    code: optional(field('code')),
    gold: Number(field('gold')),
    usesMax: field('usesMax') ? Number(field('usesMax')) : undefined,
    expiresAt: optionalTime(field('expiresAt')),
    reason,
  })),
  END_COUPON: action(staff.EndCoupon, ({ target, reason }) => ({ code: target, reason })),
  REVERIFY: startJob('REVERIFY'),
  REBUILD: startJob('REBUILD'),
  CANCEL_JOB: action(staff.CancelBulkJob, byId),
};

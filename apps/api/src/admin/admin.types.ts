import type {
  AuditAct,
  BulkJob,
  BulkJobKind,
  Complaint,
  ReportOutcome,
  ReportTopic,
  Role,
} from '@chaosforge/domain/moderation';
import { Field, Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { enumOf } from '../graphql/enums.js';
import { JsonScalar } from '../graphql/json.js';
import { PlayerView } from '../players/player.types.js';
import { RunView } from '../runs/run.types.js';

export const RoleEnum = enumOf<Role>('Role', {
  MODERATOR: 'Judges reports, runs, players and poems.',
  ADMIN: 'Also manages staff, seasons, events, coupons and bulk jobs.',
});

const COMPLAINTS = { CHEATING: null, NAME: 'An offensive or misleading name.', OTHER: null };
export const ComplaintEnum = enumOf<Complaint>('Complaint', COMPLAINTS);

export const ReportTopicEnum = enumOf<ReportTopic>('ReportTopic', {
  ...COMPLAINTS,
  PACE: 'Flagged by the server: played faster than a human can.',
  MISMATCH: 'Flagged by the server: it did not hold when verified again.',
});

const OutcomeEnum = enumOf<ReportOutcome>('ReportOutcome', { UPHELD: null, DISMISSED: null });

export const BulkJobKindEnum = enumOf<BulkJobKind>('BulkJobKind', {
  REVERIFY: 'Plays verified runs again, and flags those that do not hold.',
  REBUILD: 'Works every board out afresh from the verified runs.',
});

const JobStatusEnum = enumOf<BulkJob['status']>('BulkJobStatus', {
  RUNNING: null,
  DONE: null,
  CANCELLED: null,
});

@ObjectType({ description: 'A player, with what only staff may know.' })
export class Dossier {
  @Field(() => PlayerView)
  player!: PlayerView;

  @Field(() => Date, { nullable: true })
  bannedAt!: Date | null;

  @Field(() => RoleEnum, { nullable: true })
  role!: Role | null;
}

@ObjectType()
export class Pace {
  @Field(() => Float, { description: "From start to submission, by the server's clock." })
  seconds!: number;

  @Field(() => Int)
  actions!: number;
}

@ObjectType('Report')
export class ReportView {
  @Field(() => ID)
  id!: number;

  @Field(() => ReportTopicEnum)
  topic!: ReportTopic;

  @Field(() => String, { description: "The reporter's words, or the code of a mismatch." })
  note!: string;

  @Field(() => Date)
  createdAt!: Date;

  @Field(() => OutcomeEnum, { nullable: true, description: 'Null while it is open.' })
  outcome!: ReportOutcome | null;

  @Field(() => PlayerView, { nullable: true, description: 'Null if deleted this moment.' })
  player!: PlayerView | null;

  @Field(() => PlayerView, {
    nullable: true,
    description: 'Null for a flag, for a deleted account, and in a report about the viewer.',
  })
  reporter!: PlayerView | null;

  @Field(() => RunView, { nullable: true })
  run!: RunView | null;

  @Field(() => Pace, { nullable: true, description: 'Null until the run is published.' })
  pace!: Pace | null;
}

@ObjectType('AuditEntry')
export class AuditEntryView {
  @Field(() => ID)
  id!: number;

  @Field(() => Date)
  at!: Date;

  @Field(() => ID, { nullable: true, description: 'Null for an operator at the command line.' })
  actorId!: string | null;

  @Field(() => String, {
    description: 'As it was at the time. Empty once that account is deleted.',
  })
  actorName!: string;

  @Field(() => String, { description: 'Such as BAN or DISQUALIFY.' })
  act!: AuditAct;

  @Field(() => ID, { nullable: true, description: 'Whom it touched, even if deleted since.' })
  playerId!: string | null;

  @Field(() => PlayerView, { nullable: true, description: 'Whom it touched, unless deleted.' })
  player!: PlayerView | null;

  @Field(() => JsonScalar)
  details!: object;

  @Field(() => String)
  reason!: string;
}

@ObjectType('BulkJob')
export class BulkJobView {
  @Field(() => ID)
  id!: number;

  @Field(() => BulkJobKindEnum)
  kind!: BulkJobKind;

  @Field(() => JobStatusEnum)
  status!: BulkJob['status'];

  @Field(() => Date, { nullable: true })
  since!: Date | null;

  @Field(() => Int)
  done!: number;

  @Field(() => Int, { description: 'Runs, or players and boards. An estimate until it is done.' })
  total!: number;

  @Field(() => Int, { description: 'How many runs did not hold.' })
  faults!: number;

  @Field(() => Date)
  startedAt!: Date;
}

@ObjectType('Poem')
export class PoemView {
  @Field(() => ID, { description: "Its orb's." })
  id!: string;

  @Field(() => PlayerView, { nullable: true, description: 'Null if deleted this moment.' })
  player!: PlayerView | null;

  @Field(() => String)
  text!: string;

  @Field(() => Date)
  createdAt!: Date;
}

import { badInput, found } from '@chaosforge/domain/refusals';
import { isPublished } from '@chaosforge/domain/runs';
import { Clock, SECOND_MS } from '@chaosforge/platform';
import {
  playTimeMs,
  ReportStore,
  type Complaint,
  type Report,
  type ReportTopic,
} from '@chaosforge/domain/moderation';
import { RateLimits } from '@chaosforge/domain/limits';
import { Args, ArgsType, Field, ID, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Allow } from '../request-context/allow.js';
import { Ctx, RequestContext } from '../request-context/request-context.js';
import { Loaders } from '../request-context/loaders.js';
import { costOfPage } from '../graphql/paging.js';
import { findPlayer } from '../players/player.types.js';
import { RunView } from '../runs/run.types.js';
import {
  ActArgs,
  NewestFirstArgs,
  playerFilter,
  serialFrom,
  sliceFrom,
  plainText,
} from './admin.args.js';
import { ComplaintEnum, ReportTopicEnum, ReportView } from './admin.types.js';
import { AuditContexts } from './audit-contexts.js';

@ArgsType()
class ComplaintArgs {
  @Field(() => ID)
  id!: string;

  @Field(() => ComplaintEnum)
  topic!: Complaint;

  @Field(() => String, { nullable: true, description: 'At most 500 characters.' })
  note?: string | null;
}

@ArgsType()
class ReportsArgs extends NewestFirstArgs {
  @Field(() => Boolean, { defaultValue: true })
  open!: boolean;

  @Field(() => ReportTopicEnum, { nullable: true })
  topic?: ReportTopic | null;

  @Field(() => ID, { nullable: true })
  playerId?: string | null;
}

/** Filing reports, and reading them. */
@Resolver()
export class ReportsResolver {
  constructor(
    private readonly store: ReportStore,
    private readonly clock: Clock,
    private readonly limits: RateLimits,
    private readonly load: Loaders,
    private readonly audit: AuditContexts,
  ) {}

  @Mutation(() => Boolean, { description: 'Tells the moderators. A repeat adds nothing.' })
  @Allow('PLAYER')
  async reportPlayer(@Ctx() ctx: RequestContext, @Args() args: ComplaintArgs): Promise<boolean> {
    const player = found(await this.load.player(args.id), 'player');
    return this.file(ctx, { playerId: player.id, runId: null }, args);
  }

  @Mutation(() => Boolean, { description: 'Tells the moderators. A repeat adds nothing.' })
  @Allow('PLAYER')
  async reportRun(@Ctx() ctx: RequestContext, @Args() args: ComplaintArgs): Promise<boolean> {
    const run = found(await this.load.run(args.id), 'run');
    return this.file(ctx, { playerId: run.playerId, runId: run.id }, args);
  }

  @Query(() => [ReportView], {
    description:
      'For moderators: reports and flags, newest first. Those about the viewer are left out while another admin can judge them.',
    complexity: costOfPage,
  })
  @Allow('MODERATOR')
  async reports(@Ctx() ctx: RequestContext, @Args() args: ReportsArgs): Promise<ReportView[]> {
    const { playerId: readerId } = ctx.staff;
    const reports = await this.store.list(readerId, {
      ...sliceFrom(args),
      open: args.open,
      topic: args.topic ?? null,
      playerId: playerFilter(args.playerId),
    });
    return Promise.all(reports.map((report) => this.view(report, readerId)));
  }

  @Mutation(() => Boolean, { description: 'For moderators. False if it was closed already.' })
  @Allow('MODERATOR')
  async dismissReport(
    @Ctx() ctx: RequestContext,
    @Args() { id, reason }: ActArgs,
  ): Promise<boolean> {
    const report = found(await this.store.withId(serialFrom(id, 'report')), 'report');
    const by = await this.audit.forDismissal(ctx.staff, report.playerId, reason);
    return this.store.dismiss(report.id, by);
  }

  private async file(
    ctx: RequestContext,
    about: Pick<Report, 'playerId' | 'runId'>,
    { topic, note: typed }: ComplaintArgs,
  ): Promise<boolean> {
    const { playerId: reporterId } = ctx.player;
    if (reporterId === about.playerId) throw badInput('You cannot report yourself.');
    const note = plainText('note', typed ?? '', 0);
    // Guests cost nothing to make, so the address is counted too.
    const charges = { playerReports: reporterId, addressReports: ctx.caller.address };
    const createdAt = this.clock.now();
    await this.limits.chargeSuccess(charges, () =>
      this.store.file({ ...about, reporterId, topic, note, createdAt }),
    );
    return true;
  }

  private async view(report: Report, readerId: string | null): Promise<ReportView> {
    const [player, reporter, run] = await Promise.all([
      findPlayer(this.load, report.playerId),
      report.playerId === readerId ? null : findPlayer(this.load, report.reporterId),
      report.runId === null ? null : this.load.run(report.runId),
    ]);
    // Moderators play the Daily too, so they learn no more of a hidden run than anybody.
    const pace =
      run && isPublished(run)
        ? { seconds: playTimeMs(run) / SECOND_MS, actions: run.actionCount }
        : null;
    return { ...report, player, reporter, run: run && new RunView(run), pace };
  }
}

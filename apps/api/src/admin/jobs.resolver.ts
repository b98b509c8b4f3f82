import { BulkJobs, Moderation, type BulkJobKind } from '@chaosforge/domain/moderation';
import { badInput, found } from '@chaosforge/domain/refusals';
import { Args, ArgsType, Field, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { costOfPage, PageArgs } from '../graphql/paging.js';
import { Allow, Ctx, Loaders, RequestContext } from '../request-context/index.js';
import { pageOfRuns } from '../runs/run-pages.js';
import { RunConnection } from '../runs/run.types.js';
import {
  ActArgs,
  storableTime,
  NewestFirstArgs,
  ReasonArgs,
  serialFrom,
  sliceFrom,
} from './admin.args.js';
import { BulkJobKindEnum, BulkJobView } from './admin.types.js';
import { AuditContexts } from './audit-contexts.js';

@ArgsType()
class RetryArgs extends ReasonArgs {
  @Field(() => ID, { nullable: true, description: 'Without it, every failed run.' })
  id?: string | null;
}

@ArgsType()
class JobArgs extends ReasonArgs {
  @Field(() => BulkJobKindEnum)
  kind!: BulkJobKind;

  @Field(() => Date, { nullable: true, description: 'For REVERIFY: only runs submitted since.' })
  since?: Date | null;
}

/** Verifications that failed, and work on the whole database. */
@Resolver()
export class JobsResolver {
  constructor(
    private readonly jobs: BulkJobs,
    private readonly load: Loaders,
    private readonly moderation: Moderation,
    private readonly audit: AuditContexts,
  ) {}

  @Query(() => RunConnection, {
    description: 'For moderators: the runs that the server could not verify, newest first.',
    complexity: costOfPage,
  })
  @Allow('MODERATOR')
  failedRuns(@Args() page: PageArgs): Promise<RunConnection> {
    const find = this.moderation.failedRuns.bind(this.moderation);
    return pageOfRuns(this.load, { name: 'failed', find }, page);
  }

  @Mutation(() => Int, { description: 'For moderators. Gives how many were queued again.' })
  @Allow('MODERATOR')
  async retryRuns(@Ctx() ctx: RequestContext, @Args() { id, reason }: RetryArgs): Promise<number> {
    const by = await this.audit.forAct(ctx.staff, reason);
    const runId = typeof id === 'string' ? found(await this.load.run(id), 'run').id : null;
    return this.moderation.retry(runId, by);
  }

  @Query(() => [BulkJobView], { description: 'For admins. Newest first.', complexity: costOfPage })
  @Allow('ADMIN')
  bulkJobs(@Args() args: NewestFirstArgs): Promise<BulkJobView[]> {
    const { before, size } = sliceFrom(args);
    return this.jobs.list(before, size);
  }

  @Mutation(() => BulkJobView, {
    description: 'For admins. If a job of the kind is running, it gives that one.',
  })
  @Allow('ADMIN')
  async startBulkJob(@Ctx() ctx: RequestContext, @Args() args: JobArgs): Promise<BulkJobView> {
    const by = await this.audit.forAct(ctx.staff, args.reason);
    if (args.since && args.kind !== 'REVERIFY') throw badInput('since goes with REVERIFY alone.');
    return this.jobs.start(args.kind, args.since ? storableTime('since', args.since) : null, by);
  }

  @Mutation(() => Boolean, { description: 'For admins. False if no such job is running.' })
  @Allow('ADMIN')
  async cancelBulkJob(
    @Ctx() ctx: RequestContext,
    @Args() { id, reason }: ActArgs,
  ): Promise<boolean> {
    const by = await this.audit.forAct(ctx.staff, reason);
    return this.jobs.cancel(serialFrom(id, 'job'), by);
  }
}

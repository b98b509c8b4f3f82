import { notFound } from '@chaosforge/domain/refusals';
import { Clock, isId } from '@chaosforge/platform';
import { GiveawayStore, type Coupon, type GameEvent } from '@chaosforge/domain/hub';
import { Args, ArgsType, Field, Int, Mutation, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { EventFields } from '../hub/gold.types.js';
import { Allow, Ctx, RequestContext } from '../request-context/index.js';
import { costOfPage } from '../graphql/paging.js';
import { ActArgs, storableTime, ReasonArgs } from './admin.args.js';
import { AuditContexts } from './audit-contexts.js';

@ObjectType()
export class PlannedEvent extends EventFields {
  @Field(() => Date)
  startsAt!: Date;

  @Field(() => Boolean)
  ended!: boolean;
}

@ObjectType('Coupon')
export class CouponView {
  @Field(() => String)
  code!: string;

  @Field(() => Int)
  gold!: number;

  @Field(() => Int)
  uses!: number;

  @Field(() => Int, { nullable: true })
  usesMax!: number | null;

  @Field(() => Date, { nullable: true })
  expiresAt!: Date | null;

  @Field(() => Boolean, { description: 'Expired, or used up.' })
  ended!: boolean;
}

@ArgsType()
class EventArgs extends ReasonArgs {
  @Field(() => String)
  title!: string;

  @Field(() => Int)
  gold!: number;

  @Field(() => Date, { nullable: true, description: 'Without it, now.' })
  startsAt?: Date | null;

  @Field(() => Date)
  endsAt!: Date;
}

@ArgsType()
class CouponArgs extends ReasonArgs {
  @Field(() => String, { nullable: true, description: 'Without it, a random one.' })
  code?: string | null;

  @Field(() => Int)
  gold!: number;

  @Field(() => Int, { nullable: true })
  usesMax?: number | null;

  @Field(() => Date, { nullable: true })
  expiresAt?: Date | null;
}

@ArgsType()
class CodeArgs extends ReasonArgs {
  @Field(() => String)
  code!: string;
}

/** Events and coupons, as an admin sees them. */
@Resolver()
export class GiveawaysResolver {
  constructor(
    private readonly clock: Clock,
    private readonly giveaways: GiveawayStore,
    private readonly audit: AuditContexts,
  ) {}

  @Query(() => [PlannedEvent], { description: 'For admins.', complexity: costOfPage })
  @Allow('ADMIN')
  async events(): Promise<PlannedEvent[]> {
    return (await this.giveaways.listEvents()).map((event) => this.eventView(event));
  }

  @Mutation(() => PlannedEvent, {
    description: 'For admins. Gold that each player may claim once.',
  })
  @Allow('ADMIN')
  async createEvent(@Ctx() ctx: RequestContext, @Args() args: EventArgs): Promise<PlannedEvent> {
    const by = await this.audit.forAct(ctx.staff, args.reason);
    const { title, gold } = args;
    const startsAt = args.startsAt && storableTime('startsAt', args.startsAt);
    const endsAt = storableTime('endsAt', args.endsAt);
    return this.eventView(await this.giveaways.createEvent({ title, gold, startsAt, endsAt }, by));
  }

  @Mutation(() => Boolean, { description: 'For admins. False if no such event is yet to end.' })
  @Allow('ADMIN')
  async endEvent(@Ctx() ctx: RequestContext, @Args() { id, reason }: ActArgs): Promise<boolean> {
    const by = await this.audit.forAct(ctx.staff, reason);
    if (!isId(id)) throw notFound('event');
    return this.giveaways.endEvent(id, by);
  }

  @Query(() => [CouponView], { description: 'For admins.', complexity: costOfPage })
  @Allow('ADMIN')
  async coupons(): Promise<CouponView[]> {
    return (await this.giveaways.listCoupons()).map((coupon) => this.couponView(coupon));
  }

  @Mutation(() => CouponView, { description: 'For admins.' })
  @Allow('ADMIN')
  async createCoupon(@Ctx() ctx: RequestContext, @Args() args: CouponArgs): Promise<CouponView> {
    const by = await this.audit.forAct(ctx.staff, args.reason);
    const { code, gold, usesMax } = args;
    const expiresAt = args.expiresAt && storableTime('expiresAt', args.expiresAt);
    return this.couponView(
      await this.giveaways.createCoupon({ code, gold, usesMax, expiresAt }, by),
    );
  }

  @Mutation(() => Boolean, { description: 'For admins. False if no such coupon is yet to expire.' })
  @Allow('ADMIN')
  async endCoupon(
    @Ctx() ctx: RequestContext,
    @Args() { code, reason }: CodeArgs,
  ): Promise<boolean> {
    return this.giveaways.endCoupon(code, await this.audit.forAct(ctx.staff, reason));
  }

  private eventView({ id, title, gold, startsAt, endsAt }: GameEvent): PlannedEvent {
    return { id, title, gold, startsAt, endsAt, ended: endsAt <= this.clock.now() };
  }

  private couponView({ code, gold, uses, usesMax, expiresAt }: Coupon): CouponView {
    const expired = expiresAt !== null && expiresAt <= this.clock.now();
    return { code, gold, uses, usesMax, expiresAt, ended: expired || uses === usesMax };
  }
}

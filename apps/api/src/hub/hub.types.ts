import type { HubSnapshot } from '@chaosforge/domain/hub';
import { fatigueAt, type Player } from '@chaosforge/domain/players';
import { overviewOf, type Hub, type QuestList } from '@chaosforge/hub';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { GRAPHQL_MAX_INT } from 'graphql';
import {
  PromotionOffer,
  RecruitOffer,
  RosterMemberView,
  SpeciesFatigue,
  VaultView,
} from './holdings.types.js';
import { AttendanceView, GoalView, GoldShopView, QuestListView } from './gold.types.js';
import { LooksView } from './looks.types.js';

const dateOf = (timeMs: number | null): Date | null => (timeMs === null ? null : new Date(timeMs));

function questListView(list: QuestList): QuestListView {
  return { ...list, resetsAt: new Date(list.resetsAtMs) };
}

/** `HubResolver` has the fields that need a statement of their own. */
@ObjectType('Hub')
export class HubView {
  @Field(() => Date)
  now!: Date;

  @Field(() => Int, {
    description: 'The id of the next member or orb. Recruiting and crafting must name it.',
  })
  serial!: number;

  @Field(() => Boolean)
  firstTrialDone!: boolean;

  @Field(() => Boolean, { description: 'True while a run of any mode is open.' })
  inTrial!: boolean;

  @Field(() => Int, { description: "The gold that this mutation paid, such as a coupon's, or 0." })
  goldGained!: number;

  @Field(() => Int)
  meritXp!: number;

  @Field(() => Int)
  level!: number;

  @Field(() => Int)
  meritIntoLevel!: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The whole span of this level. Null for the last.',
  })
  meritToNext!: number | null;

  @Field(() => Int)
  battleSlots!: number;

  @Field(() => Int)
  sigils!: number;

  @Field(() => Int)
  gold!: number;

  @Field(() => [Int])
  seals!: readonly number[];

  @Field(() => [SpeciesFatigue], { description: 'Species that are not listed are fresh.' })
  fatigue!: readonly SpeciesFatigue[];

  @Field(() => VaultView)
  vault!: VaultView;

  @Field(() => [RosterMemberView])
  roster!: readonly RosterMemberView[];

  @Field(() => [Int], { description: 'Who goes if a setup names nobody.' })
  squad!: readonly number[];

  @Field(() => [RecruitOffer])
  recruits!: readonly RecruitOffer[];

  @Field(() => PromotionOffer)
  promotion!: PromotionOffer;

  @Field(() => [String], { description: 'Wares, poems and blessings bought with sigils.' })
  unlocked!: readonly string[];

  @Field(() => String, {
    nullable: true,
    description: 'The blessing that each Campaign trial starts with.',
  })
  blessing!: string | null;

  @Field(() => AttendanceView)
  attendance!: AttendanceView;

  @Field(() => QuestListView)
  dailyQuests!: QuestListView;

  @Field(() => QuestListView)
  weeklyQuests!: QuestListView;

  @Field(() => [GoalView])
  achievements!: readonly GoalView[];

  @Field(() => GoldShopView)
  shop!: GoldShopView;

  @Field(() => [String], { description: 'Those that are owned.' })
  cosmetics!: readonly string[];

  @Field(() => LooksView)
  looks!: LooksView;

  @Field(() => [Int], { description: 'The orbs that go if a setup names none.' })
  orbsTaken!: readonly number[];

  /** These two are for `HubResolver`, and are not in the schema. */
  state!: Hub;
  player!: Player;
}

export function hubView({ context, hub, ...snapshot }: HubSnapshot): HubView {
  const { vault, shop, ...overview } = overviewOf(context, hub);
  const now = new Date(context.nowMs);
  const fatigue = Object.entries(fatigueAt(context.rules, snapshot.player, now));
  return {
    ...hub,
    ...overview,
    ...snapshot,
    state: hub,
    now,
    meritXp: Math.min(hub.balances.MERIT, GRAPHQL_MAX_INT),
    meritIntoLevel: Math.min(overview.meritIntoLevel, GRAPHQL_MAX_INT),
    sigils: hub.balances.SIGILS,
    gold: hub.balances.GOLD,
    fatigue: fatigue.map(([species, thousandths]) => ({ species, thousandths })),
    vault: { ...vault, nextAt: dateOf(vault.nextAtMs), fullAt: dateOf(vault.fullAtMs) },
    dailyQuests: questListView(overview.dailyQuests),
    weeklyQuests: questListView(overview.weeklyQuests),
    shop: { ...shop, rotatesAt: new Date(shop.rotatesAtMs) },
  };
}

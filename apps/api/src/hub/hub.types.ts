import { fatigueAt, type Player } from '@chaosforge/domain/players';
import { overviewOf, type Hub, type HubContext, type QuestList } from '@chaosforge/hub';
import { Field, Int, ObjectType } from '@nestjs/graphql';
import { GRAPHQL_MAX_INT } from 'graphql';
import {
  PromotionOffer,
  RecruitOffer,
  RosterMemberView,
  SpeciesFatigue,
  VaultView,
} from './estate.types.js';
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
  readonly now: Date;

  @Field(() => Int, {
    description: 'The id of the next member or orb. Recruiting and crafting must name it.',
  })
  readonly serial: number;

  @Field(() => Boolean)
  readonly firstTrialDone: boolean;

  @Field(() => Boolean, { description: 'True while a run of any mode is open.' })
  readonly inTrial: boolean;

  @Field(() => Int, { description: "The gold that this mutation paid, such as a coupon's, or 0." })
  readonly goldGained: number;

  @Field(() => Int)
  readonly meritXp: number;

  @Field(() => Int)
  readonly level: number;

  @Field(() => Int)
  readonly meritIntoLevel: number;

  @Field(() => Int, {
    nullable: true,
    description: 'The whole span of this level. Null for the last.',
  })
  readonly meritToNext: number | null;

  @Field(() => Int)
  readonly battleSlots: number;

  @Field(() => Int)
  readonly sigils: number;

  @Field(() => Int)
  readonly gold: number;

  @Field(() => [Int])
  readonly seals: readonly number[];

  @Field(() => [SpeciesFatigue], { description: 'Species that are not listed are fresh.' })
  readonly fatigue: readonly SpeciesFatigue[];

  @Field(() => VaultView)
  readonly vault: VaultView;

  @Field(() => [RosterMemberView])
  readonly roster: readonly RosterMemberView[];

  @Field(() => [Int], { description: 'Who goes if a setup names nobody.' })
  readonly squad: readonly number[];

  @Field(() => [RecruitOffer])
  readonly recruits: readonly RecruitOffer[];

  @Field(() => PromotionOffer)
  readonly promotion: PromotionOffer;

  @Field(() => [String], { description: 'Wares, poems and blessings bought with sigils.' })
  readonly unlocked: readonly string[];

  @Field(() => String, {
    nullable: true,
    description: 'The blessing that each Campaign trial starts with.',
  })
  readonly blessing: string | null;

  @Field(() => AttendanceView)
  readonly attendance: AttendanceView;

  @Field(() => QuestListView)
  readonly dailyQuests: QuestListView;

  @Field(() => QuestListView)
  readonly weeklyQuests: QuestListView;

  @Field(() => [GoalView])
  readonly achievements: readonly GoalView[];

  @Field(() => GoldShopView)
  readonly shop: GoldShopView;

  @Field(() => [String], { description: 'Those that are owned.' })
  readonly cosmetics: readonly string[];

  @Field(() => LooksView)
  readonly looks: LooksView;

  @Field(() => [Int], { description: 'The orbs that go if a setup names none.' })
  readonly orbsTaken: readonly number[];

  constructor(
    context: HubContext,
    readonly state: Hub,
    readonly player: Player,
    inTrial: boolean,
    goldGained: number,
  ) {
    const overview = overviewOf(context, state);
    const { vault, shop } = overview;
    this.now = new Date(context.nowMs);
    this.serial = state.serial;
    this.firstTrialDone = state.firstTrialDone;
    this.inTrial = inTrial;
    this.goldGained = goldGained;
    this.meritXp = Math.min(state.balances.MERIT, GRAPHQL_MAX_INT);
    this.level = overview.level;
    this.meritIntoLevel = Math.min(overview.meritIntoLevel, GRAPHQL_MAX_INT);
    this.meritToNext = overview.meritToNext;
    this.battleSlots = overview.battleSlots;
    this.sigils = state.balances.SIGILS;
    this.gold = state.balances.GOLD;
    this.seals = state.seals;
    this.fatigue = Object.entries(fatigueAt(context.rules, player, this.now)).map(
      ([species, thousandths]) => ({ species, thousandths }),
    );
    this.vault = { ...vault, nextAt: dateOf(vault.nextAtMs), fullAt: dateOf(vault.fullAtMs) };
    this.roster = overview.roster;
    this.squad = overview.squad;
    this.recruits = overview.recruits;
    this.promotion = overview.promotion;
    this.unlocked = state.unlocked;
    this.blessing = state.blessing;
    this.attendance = overview.attendance;
    this.dailyQuests = questListView(overview.dailyQuests);
    this.weeklyQuests = questListView(overview.weeklyQuests);
    this.achievements = overview.achievements;
    this.shop = { ...shop, rotatesAt: new Date(shop.rotatesAtMs) };
    this.cosmetics = state.cosmetics;
    this.looks = state.looks;
    this.orbsTaken = state.orbsTaken;
  }
}

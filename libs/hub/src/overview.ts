import { sumOf } from '@chaosforge/engine';
import { dayStartMs, weekStartMs } from './calendar.js';
import { usualSquadOf } from './trial-entry.js';
import { levelOf, levelTableOf } from './levels.js';
import { achievementsOf, attendanceOf, questsOf } from './quests.js';
import type { Attendance, Cadence, Goal } from './quests.js';
import { promotionOfferOf, recruitOffersOf, slotsOf, talentPercentOf } from './roster.js';
import type { HireOffer } from './roster.js';
import { goldShopOf, type GoldShop } from './shops.js';
import type { Hub, HubContext, RosterMember } from './state.js';
import { vaultOf, type Vault } from './vault.js';

export interface QuestList {
  readonly quests: readonly Goal[];
  readonly rerollsLeft: number;
  readonly resetsAtMs: number;
}

/** All that a player is shown and that has to be worked out. */
export interface Overview {
  readonly level: number;
  readonly meritIntoLevel: number;
  /** The whole span of this level. Null for the last. */
  readonly meritToNext: number | null;
  readonly battleSlots: number;
  readonly vault: Vault;
  readonly roster: readonly (RosterMember & { readonly talentPercent: number })[];
  readonly squad: readonly number[];
  readonly recruits: ReturnType<typeof recruitOffersOf>;
  readonly promotion: HireOffer;
  readonly attendance: Attendance;
  readonly dailyQuests: QuestList;
  readonly weeklyQuests: QuestList;
  readonly achievements: readonly Goal[];
  readonly shop: GoldShop;
}

/** The hub must have been visited at this time. */
export function overviewOf(context: HubContext, hub: Hub): Overview {
  const { rules, hubRules, nowMs } = context;
  const level = levelOf(rules, hub.balances.MERIT);
  const spans = levelTableOf(rules).map(({ xpToNext }) => xpToNext);
  const listOf = (cadence: Cadence, startMs: (period: number) => number): QuestList => ({
    quests: questsOf(context, hub, cadence),
    rerollsLeft: hub[cadence].rerollsLeft,
    resetsAtMs: startMs(hub[cadence].period + 1),
  });
  return {
    level,
    meritIntoLevel: hub.balances.MERIT - sumOf(spans.slice(0, level - 1), (span) => span),
    meritToNext: level < rules.levels.max ? (spans[level - 1] ?? null) : null,
    battleSlots: slotsOf(context, hub),
    vault: vaultOf(context, hub),
    roster: hub.roster.map((one) => ({ ...one, talentPercent: talentPercentOf(hubRules, one) })),
    squad: usualSquadOf(context, hub),
    recruits: recruitOffersOf(context, hub),
    promotion: promotionOfferOf(context, hub),
    attendance: attendanceOf(context, hub),
    dailyQuests: listOf('daily', dayStartMs),
    weeklyQuests: listOf('weekly', weekStartMs),
    achievements: achievementsOf(context, hub),
    shop: goldShopOf(hubRules, nowMs, hub.cosmetics),
  };
}

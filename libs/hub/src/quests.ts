import type { GoalSpec, QuestRules } from '@chaosforge/content';
import { entryAt, pickOne, type Dice } from '@chaosforge/engine';
import { dayOf, seasonOf, weekOf, weekStartMs } from './calendar.js';
import { addDeeds } from './deeds.js';
import { posted, type Attempt, type Draft, type HubRefusal } from './draft.js';
import { levelOf } from './levels.js';
import type { Deeds, Hub, HubContext, QuestSheet, Rulebook } from './state.js';

export interface Goal extends GoalSpec {
  readonly progress: number;
  readonly claimed: boolean;
}

export type Cadence = 'daily' | 'weekly';

export function dailySheet(
  rules: QuestRules,
  nowMs: number,
  quests: readonly string[],
): QuestSheet {
  return { period: dayOf(nowMs), quests, claimed: [], rerollsLeft: rules.rerolls, deeds: {} };
}

/** The quests rotate through the pool by season. A week belongs to the season of its Monday. */
export function weeklySheet({ weekly, count }: QuestRules, nowMs: number): QuestSheet {
  const period = weekOf(nowMs);
  const season = seasonOf(weekStartMs(period));
  const quests = Array.from(
    { length: count },
    (_, index) => entryAt(weekly, (season + index) % weekly.length).id,
  );
  return { period, quests, claimed: [], rerollsLeft: 0, deeds: {} };
}

function anotherQuest({ daily }: QuestRules, dice: Dice, held: readonly string[]): string {
  const others = daily.filter(({ id }) => !held.includes(id));
  return pickOne(dice, others).id;
}

/** Time only goes forward here, even if one server's clock is behind another's. */
export function withResets({ hubRules: { quests }, nowMs, dice }: HubContext, draft: Draft): Draft {
  let { daily, weekly } = draft;
  if (dayOf(nowMs) > daily.period) {
    const drawn: string[] = [];
    while (drawn.length < quests.count) drawn.push(anotherQuest(quests, dice, drawn));
    daily = dailySheet(quests, nowMs, drawn);
  }
  if (weekOf(nowMs) > weekly.period) weekly = weeklySheet(quests, nowMs);
  return { ...draft, daily, weekly };
}

/** Counts a run's deeds, or takes them back, in the day and the week in which it was submitted. */
export function withDeeds(draft: Draft, deeds: Deeds, queuedAtMs: number, sign: 1 | -1): Draft {
  const counted = (sheet: QuestSheet, period: number): QuestSheet =>
    sheet.period === period ? { ...sheet, deeds: addDeeds(sheet.deeds, deeds, sign) } : sheet;
  return {
    ...draft,
    deeds: addDeeds(draft.deeds, deeds, sign),
    daily: counted(draft.daily, dayOf(queuedAtMs)),
    weekly: counted(draft.weekly, weekOf(queuedAtMs)),
  };
}

function goalOf(
  spec: GoalSpec,
  counts: Partial<Record<GoalSpec['deed'], number>>,
  claimed: readonly string[],
): Goal {
  const progress = Math.max(0, Math.min(spec.goal, counts[spec.deed] ?? 0));
  return { ...spec, progress, claimed: claimed.includes(spec.id) };
}

export function questsOf({ hubRules }: Rulebook, hub: Hub, cadence: Cadence): Goal[] {
  const { quests, deeds, claimed } = hub[cadence];
  return quests
    .flatMap((id) => hubRules.quests[cadence].filter((spec) => spec.id === id))
    .map((spec) => goalOf(spec, deeds, claimed));
}

export function achievementsOf({ rules, hubRules }: Rulebook, hub: Hub): Goal[] {
  const level = levelOf(rules, hub.balances.MERIT);
  const counts = { ...hub.deeds, seals: hub.seals.length, level };
  return hubRules.achievements.map((spec) => goalOf(spec, counts, hub.achievements));
}

function claimable(goals: readonly Goal[], id: string): Goal | HubRefusal {
  const goal = goals.find((one) => one.id === id);
  if (!goal) return 'no-such-goal';
  if (goal.claimed) return 'already-claimed';
  return goal.progress < goal.goal ? 'not-complete' : goal;
}

function rewarded(draft: Draft, cause: string, { gold, cosmetic }: Goal): Draft {
  const cosmetics = cosmetic === null ? draft.cosmetics : [...draft.cosmetics, cosmetic];
  return posted({ ...draft, cosmetics }, cause, { GOLD: gold });
}

export function claimQuest(book: Rulebook, draft: Draft, id: string): Attempt {
  const cadence = draft.weekly.quests.includes(id) ? 'weekly' : 'daily';
  const goal = claimable(questsOf(book, draft, cadence), id);
  if (typeof goal === 'string') return goal;
  const sheet = draft[cadence];
  const next = { ...draft, [cadence]: { ...sheet, claimed: [...sheet.claimed, id] } };
  return rewarded(next, `quest:${id}:${sheet.period}`, goal);
}

/** The new quest counts what the day's runs have already done. */
export function rerollQuest({ hubRules, dice }: HubContext, draft: Draft, id: string): Attempt {
  const { quests, claimed, rerollsLeft } = draft.daily;
  if (rerollsLeft === 0) return 'no-reroll-left';
  if (!quests.includes(id)) return 'no-such-goal';
  if (claimed.includes(id)) return 'already-claimed';
  const drawn = quests.with(quests.indexOf(id), anotherQuest(hubRules.quests, dice, quests));
  return { ...draft, daily: { ...draft.daily, quests: drawn, rerollsLeft: rerollsLeft - 1 } };
}

export function claimAchievement(book: Rulebook, draft: Draft, id: string): Attempt {
  const goal = claimable(achievementsOf(book, draft), id);
  if (typeof goal === 'string') return goal;
  const next = { ...draft, achievements: [...draft.achievements, id] };
  return rewarded(next, `achievement:${id}`, goal);
}

export interface Attendance {
  readonly claimed: boolean;
  /** Where today's gift is in `rewards`. */
  readonly day: number;
  readonly rewards: readonly number[];
}

export function attendanceOf({ hubRules, nowMs }: HubContext, hub: Hub): Attendance {
  const { days, lastDay } = hub.attendance;
  const claimed = dayOf(nowMs) <= lastDay;
  const rewards = hubRules.attendance;
  return { claimed, day: (days - Number(claimed)) % rewards.length, rewards };
}

export function attend(context: HubContext, draft: Draft): Attempt {
  const { claimed, day, rewards } = attendanceOf(context, draft);
  if (claimed) return 'already-claimed';
  const attendance = { days: draft.attendance.days + 1, lastDay: dayOf(context.nowMs) };
  const gift = { GOLD: entryAt(rewards, day) };
  return posted({ ...draft, attendance }, `attendance:${attendance.lastDay}`, gift);
}

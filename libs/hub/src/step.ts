import { entryAt, type CosmeticKind } from '@chaosforge/engine';
import { craft, fuse, release, type Recipe } from './crafting.js';
import { finished, posted, refusedFor } from './draft.js';
import type { Attempt, Draft, HubStep, AcceptedStep } from './draft.js';
import {
  attend,
  claimAchievement,
  claimQuest,
  dailySheet,
  rerollQuest,
  weeklySheet,
  withResets,
} from './quests.js';
import { dismiss, promote, recruit } from './roster.js';
import { buyCosmetic, keepBlessing, unlock, wear } from './shops.js';
import type { Hub, HubContext } from './state.js';
import { withIdleIncome } from './vault.js';

export type HubAction = Readonly<
  | { type: 'recruit'; position: string; special?: boolean; serial: number }
  | { type: 'promote' | 'dismiss'; member: number }
  | { type: 'unlock' | 'claimQuest' | 'rerollQuest' | 'claimAchievement'; id: string }
  | { type: 'keepBlessing'; id: string | null }
  | { type: 'attend' }
  | { type: 'buyCosmetic'; id: string; inTrial?: boolean }
  | { type: 'wear'; kind: CosmeticKind; id: string | null }
  | ({ type: 'craft'; serial: number } & Recipe)
  | { type: 'fuse'; orb: number; into: number }
  | { type: 'release'; orb: number }
>;

/** One ochler of the lowest talent, and nothing else. */
export function newHub({ hubRules, nowMs }: Pick<HubContext, 'hubRules' | 'nowMs'>): Hub {
  const { quests, roster } = hubRules;
  return {
    balances: { MERIT: 0, SIGILS: 0, OCHL: 0, GOLD: 0 },
    seals: [],
    serial: 2,
    firstTrialDone: false,
    away: null,
    idle: { settledAtMs: nowMs, fraction: 0 },
    roster: [{ id: 1, position: 'ochler', talent: entryAt(roster.talents, 0).id, special: false }],
    squad: [1],
    orbs: [],
    orbsTaken: [],
    unlocked: [],
    blessing: null,
    attendance: { days: 0, lastDay: -1 },
    daily: dailySheet(quests, nowMs, quests.firstDay),
    weekly: weeklySheet(quests, nowMs),
    deeds: {},
    achievements: [],
    cosmetics: [],
    looks: {},
  };
}

/** Applies idle income and quest resets up to now. Every step starts here. */
export function caughtUp(context: HubContext, hub: Hub): Draft {
  return withResets(context, withIdleIncome(context, { ...hub, postings: [] }));
}

export function visit(context: HubContext, hub: Hub): AcceptedStep {
  return finished(caughtUp(context, hub));
}

/** Pays the gold of an event or a coupon, which the caller has found to be due. */
export function giveGold(context: HubContext, hub: Hub, cause: string, gold: number): AcceptedStep {
  return finished(posted(caughtUp(context, hub), cause, { GOLD: gold }));
}

function attempt(context: HubContext, draft: Draft, action: HubAction): Attempt {
  switch (action.type) {
    case 'recruit':
      return recruit(context, draft, action);
    case 'promote':
      return promote(context, draft, action.member);
    case 'dismiss':
      return dismiss(draft, action.member);
    case 'unlock':
      return unlock(context, draft, action.id);
    case 'keepBlessing':
      return keepBlessing(context, draft, action.id);
    case 'attend':
      return attend(context, draft);
    case 'claimQuest':
      return claimQuest(context, draft, action.id);
    case 'rerollQuest':
      return rerollQuest(context, draft, action.id);
    case 'claimAchievement':
      return claimAchievement(context, draft, action.id);
    case 'buyCosmetic':
      return buyCosmetic(context, draft, action);
    case 'wear':
      return wear(context, draft, action);
    case 'craft':
      return craft(context, draft, action);
    case 'fuse':
      return fuse(context, draft, action);
    case 'release':
      return release(draft, action.orb);
  }
}

/** The hub after a player's request, with what to post to the ledger; or why nothing changes. */
export function act(context: HubContext, hub: Hub, action: HubAction): HubStep {
  const next = attempt(context, caughtUp(context, hub), action);
  return typeof next === 'string' ? refusedFor(next) : finished(next);
}

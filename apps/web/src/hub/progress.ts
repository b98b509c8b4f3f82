import { entryAt } from '@chaosforge/engine';
import type { Chapter } from '@/boards/chapters';
import type { Goal, Hub } from './hub-types';

/** The rooms that the menu lists, in its order. */
export const MENU_ROOMS = [
  'roster',
  'quests',
  'gifts',
  'achievements',
  'sigils',
  'forge',
  'shop',
  'wardrobe',
] as const;

export type MenuRoom = (typeof MENU_ROOMS)[number];
export type Room = MenuRoom | 'squad' | 'commander' | 'vault' | 'ledger';

const POLL_MS = 2_000;
/** Keeps a request from arriving just before what it waits for. */
const SLACK_MS = 500;

export function isClaimable({ progress, goal, claimed }: Goal): boolean {
  return progress >= goal && !claimed;
}

export function questsOf({ dailyQuests, weeklyQuests }: Hub): Goal[] {
  return [...dailyQuests.quests, ...weeklyQuests.quests];
}

/** How many rewards can be claimed in a room. */
export function claimableCount(hub: Hub, room: MenuRoom): number {
  if (room === 'quests') return questsOf(hub).filter(isClaimable).length;
  if (room === 'achievements') return hub.achievements.filter(isClaimable).length;
  if (room !== 'gifts') return 0;
  return [hub.attendance, ...hub.events].filter(({ claimed }) => !claimed).length;
}

/** What unlocks a locked room. */
export type Lock = 'firstTrial' | 'seal' | 'achievement' | 'sigil' | 'gold' | 'cosmetic';

/** Until this is true, the hub offers nothing but the first trial. */
export function hasBegun({ firstTrialDone, meritXp }: Hub): boolean {
  return firstTrialDone || meritXp > 0;
}

/** A room unlocks once there is something to do in it. Null if it is unlocked. */
export function lockOn(hub: Hub, room: MenuRoom, craftingSeal: number): Lock | null {
  const owns = hub.cosmetics.length > 0;
  const unless = (open: boolean, lock: Lock): Lock | null => (open ? null : lock);
  const firstTrial = unless(hub.firstTrialDone, 'firstTrial');
  const reached = hub.achievements.some(({ progress, goal }) => progress >= goal);
  const locks: Record<MenuRoom, Lock | null> = {
    roster: firstTrial,
    quests: null,
    gifts: null,
    achievements: unless(reached, 'achievement'),
    sigils: unless(hub.sigils > 0 || hub.unlocked.length > 0, 'sigil'),
    forge: unless(hub.seals.includes(craftingSeal), 'seal') ?? firstTrial,
    shop: unless(hub.gold > 0 || owns, 'gold'),
    wardrobe: unless(owns, 'cosmetic'),
  };
  return locks[room];
}

/** The first chapter whose seal is missing, or the last. */
export function nextChapterOf(seals: readonly number[], chapters: number): number {
  return Math.min(Math.max(0, ...seals) + 1, chapters);
}

/** A chapter, with what each member pays to enter it. */
export interface ChapterWithFees extends Chapter {
  readonly fee: number;
  /** What the special ochler asks on top. */
  readonly retainer: number;
}

export type Step =
  | 'resume'
  | 'verdict'
  | 'firstTrial'
  | 'recruit'
  | 'quests'
  | 'achievements'
  | 'gifts'
  | 'arena'
  | 'campaign'
  | 'depths';

/** The one thing that the hub suggests. A visitor with no hub yet starts where everyone does. */
export function nextStepOf(hub: Hub | null, chapters: readonly ChapterWithFees[]): Step {
  if (hub?.inTrial) return 'resume';
  if (hub?.vault.paused) return 'verdict';
  if (!hub?.firstTrialDone) return 'firstTrial';
  const { fee, retainer } = entryAt(chapters, nextChapterOf(hub.seals, chapters.length) - 1);
  const retained = hub.roster.some(({ id, special }) => special && hub.squad.includes(id));
  const spare = hub.vault.ochl - fee * hub.squad.length - (retained ? retainer : 0);
  const affordable = hub.recruits.some(({ open, price }) => open && price + fee <= spare);
  if (affordable && hub.roster.length < hub.battleSlots) return 'recruit';
  const rewarding = (['quests', 'achievements', 'gifts'] as const).find(
    (room) => claimableCount(hub, room) > 0,
  );
  if (rewarding) return rewarding;
  if (spare < 0) return 'arena';
  return hub.seals.includes(chapters.length) ? 'depths' : 'campaign';
}

/** How long until the hub changes by itself, and must be fetched again. */
export function msUntilStale(hub: Hub): number {
  const awaited =
    (hub.vault.paused && !hub.inTrial) || hub.orbs.some(({ pictureUrl }) => pictureUrl === null);
  if (awaited) return POLL_MS;
  const changesAt = [
    hub.vault.nextAt,
    hub.dailyQuests.resetsAt,
    ...hub.events.map((one) => one.endsAt),
  ];
  const first = Math.min(...changesAt.flatMap((time) => (time ? Date.parse(time) : [])));
  return Math.max(POLL_MS, first - Date.parse(hub.now) + SLACK_MS);
}

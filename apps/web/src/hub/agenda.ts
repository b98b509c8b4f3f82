import { entryAt } from '@chaosforge/engine';
import type { Chapter } from '@/boards/chapters';
import type { Goal, Hub } from './hub-api';

/** In the order of their doors. */
export const DOORS = [
  'roster',
  'quests',
  'gifts',
  'achievements',
  'sigils',
  'forge',
  'shop',
  'wardrobe',
] as const;

export type Door = (typeof DOORS)[number];
export type Room = Door | 'muster' | 'commander' | 'vault' | 'ledger';

const POLL_MS = 2_000;
/** Keeps a request from arriving just before what it waits for. */
const SLACK_MS = 500;

export function isClaimable({ progress, goal, claimed }: Goal): boolean {
  return progress >= goal && !claimed;
}

export function questsOf({ dailyQuests, weeklyQuests }: Hub): Goal[] {
  return [...dailyQuests.quests, ...weeklyQuests.quests];
}

/** How many rewards wait behind a door. */
export function waitingAt(hub: Hub, door: Door): number {
  if (door === 'quests') return questsOf(hub).filter(isClaimable).length;
  if (door === 'achievements') return hub.achievements.filter(isClaimable).length;
  if (door !== 'gifts') return 0;
  return [hub.attendance, ...hub.events].filter(({ claimed }) => !claimed).length;
}

/** What a locked door waits for. */
export type Lock = 'firstTrial' | 'seal' | 'achievement' | 'sigil' | 'gold' | 'cosmetic';

/** Until then the hub shows a newcomer nothing but the first trial. */
export function hasBegun({ firstTrialDone, meritXp }: Hub): boolean {
  return firstTrialDone || meritXp > 0;
}

/** A door opens once there is something to do behind it. Null if it is open. */
export function lockOn(hub: Hub, door: Door, craftingSeal: number): Lock | null {
  const owns = hub.cosmetics.length > 0;
  const unless = (open: boolean, lock: Lock): Lock | null => (open ? null : lock);
  const firstTrial = unless(hub.firstTrialDone, 'firstTrial');
  const reached = hub.achievements.some(({ progress, goal }) => progress >= goal);
  const locks: Record<Door, Lock | null> = {
    roster: firstTrial,
    quests: null,
    gifts: null,
    achievements: unless(reached, 'achievement'),
    sigils: unless(hub.sigils > 0 || hub.unlocked.length > 0, 'sigil'),
    forge: unless(hub.seals.includes(craftingSeal), 'seal') ?? firstTrial,
    shop: unless(hub.gold > 0 || owns, 'gold'),
    wardrobe: unless(owns, 'cosmetic'),
  };
  return locks[door];
}

/** The first chapter whose seal is missing, or the last. */
export function frontierOf(seals: readonly number[], chapters: number): number {
  return Math.min(Math.max(0, ...seals) + 1, chapters);
}

/** A chapter, with what each member pays to enter it. */
export interface Destination extends Chapter {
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
export function nextStepOf(hub: Hub | null, chapters: readonly Destination[]): Step {
  if (hub?.inTrial) return 'resume';
  if (hub?.vault.paused) return 'verdict';
  if (!hub?.firstTrialDone) return 'firstTrial';
  const { fee, retainer } = entryAt(chapters, frontierOf(hub.seals, chapters.length) - 1);
  const retained = hub.roster.some(({ id, special }) => special && hub.squad.includes(id));
  const spare = hub.vault.ochl - fee * hub.squad.length - (retained ? retainer : 0);
  const affordable = hub.recruits.some(({ open, price }) => open && price + fee <= spare);
  if (affordable && hub.roster.length < hub.battleSlots) return 'recruit';
  const rewarding = (['quests', 'achievements', 'gifts'] as const).find(
    (door) => waitingAt(hub, door) > 0,
  );
  if (rewarding) return rewarding;
  if (spare < 0) return 'arena';
  return hub.seals.includes(chapters.length) ? 'depths' : 'campaign';
}

/** How long an answer stays true if the player does nothing. */
export function freshForMs(hub: Hub): number {
  const awaited =
    (hub.vault.paused && !hub.inTrial) || hub.orbs.some(({ pictureUrl }) => pictureUrl === null);
  if (awaited) return POLL_MS;
  const turns = [
    hub.vault.nextAt,
    hub.dailyQuests.resetsAt,
    ...hub.events.map((one) => one.endsAt),
  ];
  const first = Math.min(...turns.flatMap((time) => (time ? Date.parse(time) : [])));
  return Math.max(POLL_MS, first - Date.parse(hub.now) + SLACK_MS);
}

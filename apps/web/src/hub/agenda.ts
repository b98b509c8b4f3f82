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

/** A door shows from the moment that there is something to do behind it. */
export function doorsOf(hub: Hub): Door[] {
  const begun = hub.firstTrialDone || hub.meritXp > 0;
  const owns = hub.cosmetics.length > 0;
  const matters: Record<Door, boolean> = {
    roster: hub.firstTrialDone,
    quests: begun,
    gifts: begun,
    achievements: hub.achievements.some(({ progress, goal }) => progress >= goal),
    sigils: hub.sigils > 0 || hub.unlocked.length > 0,
    forge: hub.orbs.length > 0 || hub.roster.some(({ position }) => position === 'chimera_sage'),
    shop: hub.gold > 0 || owns,
    wardrobe: owns,
  };
  return DOORS.filter((door) => matters[door]);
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

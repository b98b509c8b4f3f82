import type { Ruleset } from './rules/ruleset.js';

/** Stored board ids hold positions in this order, so a new mode goes at the end. */
export const ALL_MODES = ['ARENA', 'CAMPAIGN', 'DAILY', 'DEPTHS', 'PRACTICE', 'RACE'] as const;
export type Mode = (typeof ALL_MODES)[number];

/**
 * What a common secret can decide. A `tower` is each floor's foes and opening shop, and a `race`
 * is everything but rerolls.
 */
export const COMMON_DRAWS = ['tower', 'race'] as const;
export type CommonDraws = (typeof COMMON_DRAWS)[number];

export interface ModeTraits {
  /** Whether a server issues, verifies and rewards the run. */
  readonly ranked: boolean;
  /** Whether its chapters have leaderboards. */
  readonly hasBoards: boolean;
  /** Whether a race starts the run, judges each batch as it comes, and holds back its keys. */
  readonly refereed: boolean;
  /** A squad and purse that are the same for everyone, or the player's own from the hub. */
  readonly squad: 'lent' | 'hub';
  /** The draws that are the same for all its players. The rest come from each run's own secret. */
  readonly commonDraws: CommonDraws | null;
  readonly expires: 'whenIdle' | 'atDayEnd' | 'withRace' | 'never';
  /** The seal needed to start: that of the chapter before, or that of the game's last chapter. */
  readonly needsSeal: 'previous' | 'last' | 'none';
  /** Whether it climbs several chapters, each with stronger monsters than the one before. */
  readonly spansChapters: boolean;
  /** Whether a new player's first run is the short, free first trial. */
  readonly hasFirstTrial: boolean;
  readonly earnsSeal: boolean;
  readonly bringsOchlHome: boolean;
  readonly hasDayBoard: boolean;
  /** Whether the day sets its chapter, and admits only registered players who have a seal. */
  readonly setByDay: boolean;
}

/** What each mode is. Code asks for a trait, as in `MODES[mode].earnsSeal`, not for a name. */
export const MODES = {
  ARENA: {
    ranked: true,
    hasBoards: true,
    refereed: false,
    squad: 'lent',
    commonDraws: null,
    expires: 'whenIdle',
    needsSeal: 'previous',
    spansChapters: false,
    hasFirstTrial: false,
    earnsSeal: true,
    bringsOchlHome: false,
    hasDayBoard: false,
    setByDay: false,
  },
  CAMPAIGN: {
    ranked: true,
    hasBoards: true,
    refereed: false,
    squad: 'hub',
    commonDraws: null,
    expires: 'whenIdle',
    needsSeal: 'previous',
    spansChapters: false,
    hasFirstTrial: true,
    earnsSeal: true,
    bringsOchlHome: true,
    hasDayBoard: false,
    setByDay: false,
  },
  DAILY: {
    ranked: true,
    hasBoards: true,
    refereed: false,
    squad: 'lent',
    commonDraws: 'tower',
    expires: 'atDayEnd',
    needsSeal: 'none',
    spansChapters: false,
    hasFirstTrial: false,
    earnsSeal: false,
    bringsOchlHome: false,
    hasDayBoard: true,
    setByDay: true,
  },
  DEPTHS: {
    ranked: true,
    hasBoards: true,
    refereed: false,
    squad: 'hub',
    commonDraws: null,
    expires: 'whenIdle',
    needsSeal: 'last',
    spansChapters: true,
    hasFirstTrial: false,
    earnsSeal: true,
    bringsOchlHome: true,
    hasDayBoard: false,
    setByDay: false,
  },
  PRACTICE: {
    ranked: false,
    hasBoards: false,
    refereed: false,
    squad: 'lent',
    commonDraws: null,
    expires: 'never',
    needsSeal: 'none',
    spansChapters: false,
    hasFirstTrial: false,
    earnsSeal: false,
    bringsOchlHome: false,
    hasDayBoard: false,
    setByDay: false,
  },
  RACE: {
    ranked: true,
    hasBoards: false,
    refereed: true,
    squad: 'lent',
    commonDraws: 'race',
    expires: 'withRace',
    needsSeal: 'none',
    spansChapters: false,
    hasFirstTrial: false,
    earnsSeal: false,
    bringsOchlHome: false,
    hasDayBoard: false,
    setByDay: false,
  },
} as const satisfies Record<Mode, ModeTraits>;

/** The modes that have the given traits. */
export type ModeWith<Traits extends Partial<ModeTraits>> = {
  [M in Mode]: (typeof MODES)[M] extends Traits ? M : never;
}[Mode];

export type RankedMode = ModeWith<{ ranked: true }>;
export type BoardMode = ModeWith<{ hasBoards: true }>;
/** A mode that one player starts alone, with a lent squad. */
export type LentMode = ModeWith<{ squad: 'lent'; refereed: false }>;
export type HubMode = ModeWith<{ squad: 'hub' }>;

export const isRankedMode = (mode: Mode): mode is RankedMode => MODES[mode].ranked;
export const isBoardMode = (mode: Mode): mode is BoardMode => MODES[mode].hasBoards;
export const isLentMode = (mode: Mode): mode is LentMode =>
  MODES[mode].squad === 'lent' && !MODES[mode].refereed;
export const isHubMode = (mode: Mode): mode is HubMode => MODES[mode].squad === 'hub';

export const RANKED_MODES: readonly RankedMode[] = ALL_MODES.filter(isRankedMode);
export const BOARD_MODES: readonly BoardMode[] = ALL_MODES.filter(isBoardMode);
export const LENT_MODES: readonly LentMode[] = ALL_MODES.filter(isLentMode);
export const HUB_MODES: readonly HubMode[] = ALL_MODES.filter(isHubMode);

export function chapterCountOf({ campaign }: Ruleset, mode: Mode): number {
  return MODES[mode].spansChapters ? campaign.depthsChapters : 1;
}

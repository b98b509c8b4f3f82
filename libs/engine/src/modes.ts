import type { Ruleset } from './rules/ruleset.js';

/** Stored board ids hold positions in this order, so a new mode goes at the end. */
export const ALL_MODES = ['ARENA', 'CAMPAIGN', 'DAILY', 'DEPTHS', 'PRACTICE'] as const;
export type Mode = (typeof ALL_MODES)[number];

/** What a common secret can decide. A `tower` is each floor's foes and opening shop. */
export const COMMON_DRAWS = ['tower'] as const;
export type CommonDraws = (typeof COMMON_DRAWS)[number];

export interface ModeTraits {
  /** Whether a server issues, verifies and rewards the run. */
  readonly ranked: boolean;
  /** A squad and purse that are the same for everyone, or the player's own from the hub. */
  readonly squad: 'lent' | 'hub';
  /** The draws that are the same for all its players. The rest come from each run's own secret. */
  readonly commonDraws: CommonDraws | null;
  readonly expires: 'whenIdle' | 'atDayEnd' | 'never';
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
} as const satisfies Record<Mode, ModeTraits>;

/** The modes that have the given traits. */
export type ModeWith<Traits extends Partial<ModeTraits>> = {
  [M in Mode]: (typeof MODES)[M] extends Traits ? M : never;
}[Mode];

export type RankedMode = ModeWith<{ ranked: true }>;
export type LentMode = ModeWith<{ squad: 'lent' }>;
export type HubMode = ModeWith<{ squad: 'hub' }>;

export const isRankedMode = (mode: Mode): mode is RankedMode => MODES[mode].ranked;
export const isLentMode = (mode: Mode): mode is LentMode => MODES[mode].squad === 'lent';
export const isHubMode = (mode: Mode): mode is HubMode => MODES[mode].squad === 'hub';

export const RANKED_MODES: readonly RankedMode[] = ALL_MODES.filter(isRankedMode);
export const LENT_MODES: readonly LentMode[] = ALL_MODES.filter(isLentMode);
export const HUB_MODES: readonly HubMode[] = ALL_MODES.filter(isHubMode);

export function chapterCountOf({ campaign }: Ruleset, mode: Mode): number {
  return MODES[mode].spansChapters ? campaign.depthsChapters : 1;
}

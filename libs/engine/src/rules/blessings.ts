import type { Effect } from './effects.js';
import type { Rarity } from './vocabulary.js';

/** Favours are kept until the player spends them in a shop. */
export type Favour = 'merges' | 'cells' | 'rows' | 'rerolls';

export type Grant =
  | { readonly kind: 'favour'; readonly favour: Favour; readonly count: number }
  | { readonly kind: 'stash'; readonly slots: number }
  /** Ochl, which grows with the floor as prices do. */
  | { readonly kind: 'ochl'; readonly base: number }
  | { readonly kind: 'artifact'; readonly rarity: Rarity }
  | { readonly kind: 'oopart' }
  | { readonly kind: 'mend' }
  /** An effect on every satchel, for the rest of the trial. */
  | { readonly kind: 'aura'; readonly effect: Effect }
  | { readonly kind: 'toll'; readonly percent: number }
  | { readonly kind: 'wear'; readonly battles: number };

export interface BlessingSpec {
  readonly kind: 'blessing';
  readonly id: string;
  readonly pool: 'grid' | 'boon' | 'rare';
  /** Offered only to a squad with a member who has this skill. */
  readonly needsSkill?: string;
  readonly grants: readonly Grant[];
}

export interface RuinFate {
  readonly percent: number;
  readonly grants: readonly Grant[];
}

/** A gamble, offered in a blessing's place. */
export interface RuinSpec {
  readonly kind: 'ruin';
  readonly id: string;
  readonly fates: readonly RuinFate[];
}

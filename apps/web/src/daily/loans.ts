import { rulesets } from '@chaosforge/content';
import type { Position } from '@chaosforge/engine';

/** What a chapter lends everybody who climbs its tower. */
export interface Loan {
  readonly ruleset: number;
  readonly chapter: number;
  readonly squad: readonly Position[];
  readonly purse: number;
}

/** Server components hand this down, so that a page's script need not carry the rulesets. */
export const LOANS: readonly Loan[] = rulesets
  .filter(({ commonSecrets }) => commonSecrets)
  .flatMap(({ id, chapters }) =>
    chapters.map(({ chapter, draft, stipend }) => ({
      ruleset: id,
      chapter,
      squad: draft.usual,
      purse: stipend,
    })),
  );

import { currentRuleset } from '@chaosforge/content';

export interface Chapter {
  readonly chapter: number;
  readonly biome: string;
  /** The id of its last boss. */
  readonly boss: string | undefined;
}

/** Server components hand this down, so that a page's script need not carry the whole ruleset. */
export const CHAPTERS: readonly Chapter[] = currentRuleset.chapters.map(
  ({ chapter, biome, encounters }) => ({
    chapter,
    biome,
    boss: encounters.flat().findLast((foe) => typeof foe !== 'string')?.id,
  }),
);

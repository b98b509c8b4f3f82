import { currentRuleset } from '@chaosforge/content';
import { entryAt, type ChapterSpec, type Position } from '@chaosforge/engine';
import { CHAPTERS, type Chapter } from '@/boards/chapters';
import { CONDENSERS } from '@/play/lobby/condensers';

export interface RaceChapter extends Chapter {
  readonly draft: ChapterSpec['draft'];
  readonly condensers: readonly Position[];
}

/** Server components hand this down, so that a lobby's script need not carry the whole ruleset. */
export const RACE_CHAPTERS: readonly RaceChapter[] = CHAPTERS.map((chapter, index) => ({
  ...chapter,
  draft: entryAt(currentRuleset.chapters, index).draft,
  condensers: CONDENSERS,
}));

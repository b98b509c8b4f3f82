import { useTranslations } from 'next-intl';
import { roman } from '@/run-view/roman';
import type { Chapter } from './chapters';

export function useChapterName(): (chapter: Chapter) => string {
  const game = useTranslations('game.biome');
  return ({ chapter, biome }) => `${roman(chapter)} · ${game(`${biome}.name`)}`;
}

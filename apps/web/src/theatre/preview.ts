import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { roman } from '../run-view/use-game-text';
import { chatPreviewOf } from '../shell/chat-preview';
import { findRun } from './find-run';

/** A run's title and chat preview. They tell who played what, and never how it ended. */
export async function previewOf(id: string): Promise<Metadata> {
  const t = await getTranslations('theatre');
  const { data: run } = await findRun(id);
  if (!run) return { title: t('title') };
  const mode = (await getTranslations('runs.mode'))(run.mode);
  const heading = t('heading', { mode, chapter: roman(run.chapter) });
  const title = `${run.player.name} · ${heading}`;
  return chatPreviewOf(title, t('preview'), run.chapter);
}

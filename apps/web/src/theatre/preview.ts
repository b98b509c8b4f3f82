import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { headers } from 'next/headers';
import { PREVIEWS } from '../art/previews';
import { roman } from '../run-view/use-game-text';
import { findRun } from './find-run';

/** Chat apps need a picture's whole address, and the site learns its own only from the request. */
async function siteOrigin(): Promise<string> {
  return process.env.CHAOSFORGE_PUBLIC_URL ?? `http://${(await headers()).get('host') ?? ''}`;
}

/** A run's title and chat preview. They tell who played what, and never how it ended. */
export async function previewOf(id: string): Promise<Metadata> {
  const t = await getTranslations('theatre');
  const { data: run } = await findRun(id);
  if (!run) return { title: t('title') };
  const mode = (await getTranslations('runs.mode'))(run.mode);
  const heading = t('heading', { mode, chapter: roman(run.chapter) });
  const title = `${run.player.name} · ${heading}`;
  const picture = PREVIEWS[run.chapter - 1];
  const url = picture && URL.parse(picture.src, await siteOrigin());
  const images = url ? [{ url, width: picture.width, height: picture.height }] : [];
  return { title, openGraph: { title, description: t('preview'), images } };
}

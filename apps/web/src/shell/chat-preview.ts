import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { PREVIEWS } from '@/art/previews';

/** Chat apps need a picture's whole address, and the site learns its own only from the request. */
async function siteOrigin(): Promise<string> {
  return process.env.CHAOSFORGE_PUBLIC_URL ?? `http://${(await headers()).get('host') ?? ''}`;
}

/** A page's title, and what a chat shows of its link: that, a line, and the picture of a chapter. */
export async function chatPreviewOf(
  title: string,
  description: string,
  chapter: number,
): Promise<Metadata> {
  const picture = PREVIEWS[chapter - 1];
  const url = picture && URL.parse(picture.src, await siteOrigin());
  const images = url ? [{ url, width: picture.width, height: picture.height }] : [];
  return { title, openGraph: { title, description, images } };
}

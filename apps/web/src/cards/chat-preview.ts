import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { CARD_SIZE, type CardKind } from './card';

interface ChatPreview {
  readonly title: string;
  readonly description: string;
  readonly card: {
    readonly kind: CardKind;
    readonly id: string;
    /** Chat apps keep a picture by its address, so this changes when the picture does. */
    readonly version?: string | number;
  };
}

/** Chat apps need a picture's whole address, and the site learns its own only from the request. */
async function siteOrigin(): Promise<string> {
  return process.env.CHAOSFORGE_PUBLIC_URL ?? `http://${(await headers()).get('host') ?? ''}`;
}

/** A page's title, and what a chat shows of its link: that, a line, and a card. */
export async function chatPreviewOf({ title, description, card }: ChatPreview): Promise<Metadata> {
  const query = new URLSearchParams({ id: card.id });
  if (card.version !== undefined) query.set('v', String(card.version));
  const url = URL.parse(`/cards/${card.kind}?${query}`, await siteOrigin());
  const images = url ? [{ url, ...CARD_SIZE, alt: title }] : [];
  return {
    title,
    description,
    openGraph: { title, description, images, siteName: 'Chaosforge', type: 'website' },
  };
}

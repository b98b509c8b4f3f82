import { createTranslator } from 'next-intl';
import { ImageResponse } from 'next/og';
import type { NextRequest } from 'next/server';
import { CARD_SIZE, type Card, type CardKind } from '@/cards/card';
import { CardDrawer } from '@/cards/card-drawer';
import { cardView } from '@/cards/card-view';
import { cardFonts } from '@/cards/fonts';
import { pageCardOf } from '@/cards/page-card';
import type { Translator } from '@/i18n/keys';
import { messagesFor } from '@/i18n/messages';
import { profileCardOf } from '@/profile/preview';
import { raceCardOf } from '@/race/preview';
import { runCardOf } from '@/theatre/preview';

/** Null if there is no such thing, and undefined if the API did not say. */
type Found = Card | null | undefined;

const FINDERS: Record<CardKind, (t: Translator, id: string) => Found | Promise<Found>> = {
  page: pageCardOf,
  run: runCardOf,
  race: raceCardOf,
  player: profileCardOf,
};

const drawer = new CardDrawer((card) =>
  // Sharp works in a thread of its own, where resvg would hold up every other request.
  new ImageResponse(cardView(card), {
    ...CARD_SIZE,
    fonts: cardFonts(),
    renderer: 'sharp',
  }).arrayBuffer(),
);

function refuse(status: number, reason: string, headers = {}): Response {
  return new Response(reason, { status, headers: { 'cache-control': 'no-store', ...headers } });
}

/** A card is in English, as everybody in a chat sees the same picture. */
export async function GET(
  { nextUrl }: NextRequest,
  { params }: { readonly params: Promise<{ readonly kind: string }> },
): Promise<Response> {
  const { kind } = await params;
  const id = nextUrl.searchParams.get('id');
  const t = createTranslator({ locale: 'en', messages: await messagesFor('en') }) as Translator;
  const card = Object.hasOwn(FINDERS, kind) && id ? await FINDERS[kind as CardKind](t, id) : null;
  if (card === null) return refuse(404, 'There is no such card.');
  const png = card && drawer.pngOf(card);
  if (!png) return refuse(503, 'The card cannot be drawn just now.', { 'retry-after': '5' });
  // Short enough for a ban or a deletion to take effect.
  const headers = { 'content-type': 'image/png', 'cache-control': 'public, max-age=60' };
  return new Response(await png, { headers });
}

import { unescape } from 'node:querystring';
import { ReadRace } from '@chaosforge/client/races';
import { foldCode, formatRoomCode, roomCodeOf } from '@chaosforge/replay';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { serverRequest, type Outcome } from '@/api/server-request';
import { roman } from '@/run-view/use-game-text';
import { chatPreviewOf } from '@/shell/chat-preview';
import type { Race } from './live-race';
import type { RaceAddress } from './race-feed';

interface FoundRace {
  readonly address: RaceAddress;
  readonly race: Race;
}

/** For server components. Its data is null if the segment is no race's id and no room's code. */
export const findRace = cache(async (segment: string): Promise<Outcome<FoundRace | null>> => {
  const code = roomCodeOf(segment);
  const address =
    code === null ? { id: foldCode(unescape(segment), 'id') } : { code: formatRoomCode(code) };
  const { data, refusal } = await serverRequest(ReadRace, address);
  if (!refusal) return { data: data.race && { address, race: data.race } };
  return refusal.extensions?.code === 'BAD_USER_INPUT' ? { data: null } : { refusal };
});

/** A room's link is an invitation, and its code is kept from search engines. */
export async function racePreviewOf(segment: string): Promise<Metadata> {
  const t = await getTranslations();
  const race = (await findRace(segment)).data?.race;
  if (!race) return { title: t('raceRoom.title') };
  const { chapter } = race;
  const title = t('theatre.heading', { mode: t('runs.mode.RACE'), chapter: roman(chapter) });
  const preview = await chatPreviewOf(title, t('raceHome.lead'), chapter);
  return { ...preview, robots: { index: false } };
}

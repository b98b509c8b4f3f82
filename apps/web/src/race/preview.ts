import { ReadRace } from '@chaosforge/client/races';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { preload } from '@/api/preload';
import type { Card, PodiumStep } from '@/cards/card';
import { chatPreviewOf } from '@/cards/chat-preview';
import type { Translator } from '@/i18n/keys';
import { roman } from '@/run-view/roman';
import { findRace } from './find-race';
import { byPlace, type Race } from './live-race';
import { nameOfRacer } from './name-of-racer';

const PODIUM_STEPS = 3;

function podiumOf(t: Translator, race: Race): PodiumStep[] {
  if (race.status !== 'FINISHED') return [];
  return byPlace(race.racers)
    .slice(0, PODIUM_STEPS)
    .flatMap(({ place, points, ...racer }) => {
      const text = t.markup('race.points', { points, b: (figure) => figure });
      return place === null ? [] : { place, name: nameOfRacer(t, racer), points: text };
    });
}

function cardOf(t: Translator, race: Race, podium = podiumOf(t, race)): Card {
  const { chapter, kind, racers } = race;
  const title = t('theatre.heading', { mode: t('runs.mode.RACE'), chapter: roman(chapter) });
  if (podium.length === 0) return { chapter, title, line: t('raceHome.lead') };
  const line = `${t(`raceRoom.kind.${kind}`)} · ${t('boards.players', { count: racers.length })}`;
  return { chapter, title, line, podium };
}

export async function raceCardOf(t: Translator, id: string): Promise<Card | null | undefined> {
  const { data, refusal } = await preload(ReadRace, { id });
  return refusal === 'BAD_USER_INPUT' ? null : data?.race && cardOf(t, data.race);
}

/** A room's link is an invitation, and its code is kept from search engines. */
export async function racePreviewOf(segment: string, hidesOutcome: boolean): Promise<Metadata> {
  const t = await getTranslations();
  const race = (await findRace(segment))?.answer.data?.race;
  const robots = { index: false };
  if (!race) return { title: t('raceRoom.title'), robots };
  const { title, line, podium } = cardOf(t, race, hidesOutcome ? [] : undefined);
  const places = podium?.map(({ place, name, points }) => `${place}. ${name} (${points})`);
  const preview = await chatPreviewOf({
    title,
    description: places?.join(' · ') ?? line,
    card: hidesOutcome
      ? { kind: 'page', id: 'raceRoom.title' }
      : { kind: 'race', id: race.id, version: podium && race.version },
  });
  return { ...preview, robots };
}

import { ReadProfile, type ProfileFragment } from '@chaosforge/client/profile';
import { ReadPlayerRating, type ReadPlayerRatingQuery } from '@chaosforge/client/ratings';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { preload } from '@/api/preload';
import { CHAPTERS } from '@/boards/chapters';
import type { Card } from '@/cards/card';
import { chatPreviewOf } from '@/cards/chat-preview';
import type { Translator } from '@/i18n/keys';
import { chapterReached } from './chapter-reached';
import { findProfile, findRating } from './find-profile';

type Rating = NonNullable<ReadPlayerRatingQuery['player']>['rating'] | undefined;

function cardOf(t: Translator, profile: ProfileFragment, rating: Rating): Card {
  const { name, level, meritXp, seals } = profile;
  const facts = [
    t('boards.level', { level }),
    t('profile.merit', { count: meritXp }),
    profile.bot && t('profile.bot'),
  ];
  const terms = rating && [
    t('profile.rating.title'),
    rating.rank !== null && t('profile.rating.rank', { rank: rating.rank }),
    t(rating.provisional ? 'boards.provisional' : 'boards.races', { races: rating.races }),
  ];
  return {
    chapter: chapterReached(seals, CHAPTERS.length),
    title: name,
    line: facts.filter(Boolean).join(' · '),
    ...(terms && {
      figure: {
        value: t('profile.rating.value', { value: rating.value }),
        label: terms.filter(Boolean).join(' · '),
      },
    }),
  };
}

export async function profileCardOf(t: Translator, name: string): Promise<Card | null | undefined> {
  const [profile, rating] = await Promise.all([
    preload(ReadProfile, { name }),
    preload(ReadPlayerRating, { name }),
  ]);
  if (!profile.data || !rating.data) return undefined;
  return profile.data.player && cardOf(t, profile.data.player, rating.data.player?.rating);
}

export async function profilePreviewOf(name: string): Promise<Metadata> {
  const t = await getTranslations();
  const [profile, rating] = await Promise.all([findProfile(name), findRating(name)]);
  if (!profile.data?.player) return { title: t('boards.column.player') };
  const { title, line, figure } = cardOf(t, profile.data.player, rating.data?.player?.rating);
  return chatPreviewOf({
    title,
    description: figure ? `${figure.value} · ${figure.label} · ${line}` : line,
    card: { kind: 'player', id: title, version: rating.data?.player?.rating?.value },
  });
}

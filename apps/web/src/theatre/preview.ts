import { FindRun, type RunDetailsFragment } from '@chaosforge/client/theatre';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { preload } from '../api/preload';
import type { Card } from '../cards/card';
import { chatPreviewOf } from '../cards/chat-preview';
import type { Translator } from '../i18n/keys';
import { nameOfRacer } from '../race/name-of-racer';
import { roman } from '../run-view/roman';
import { findRun } from './find-run';

/** It tells who played what, and never how it ended. */
function cardOf(t: Translator, { player, racer, mode, chapter }: RunDetailsFragment): Card {
  const line = t('theatre.heading', { mode: t(`runs.mode.${mode}`), chapter: roman(chapter) });
  return { chapter, title: racer ? nameOfRacer(t, racer) : player.name, line };
}

export async function runCardOf(t: Translator, id: string): Promise<Card | null | undefined> {
  const { data, refusal } = await preload(FindRun, { id });
  return refusal === 'BAD_USER_INPUT' ? null : data?.run && cardOf(t, data.run);
}

/** A run's title and chat preview. */
export async function previewOf(segment: string): Promise<Metadata> {
  const t = await getTranslations();
  const run = (await findRun(segment))?.answer.data?.run;
  if (!run) return { title: t('theatre.title') };
  const { title, line } = cardOf(t, run);
  return chatPreviewOf({
    title: `${title} · ${line}`,
    description: t('theatre.preview'),
    card: { kind: 'run', id: run.id },
  });
}

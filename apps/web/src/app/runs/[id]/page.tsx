import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/request';
import { serverRequest } from '@/api/server-request';
import { roman } from '@/run-view/use-game-text';
import { RunPage, Unreachable } from '@/theatre/run-page';
import { RUN_SUMMARY } from '@/theatre/run-summary';
import type { RunSummary } from '@/theatre/run-summary';

interface Props {
  readonly params: Promise<{ id: string }>;
}

/** Null if there is no such run, and undefined if the API could not say. */
const findRun = cache(async (id: string): Promise<RunSummary | null | undefined> => {
  try {
    return (await serverRequest<{ run: RunSummary | null }>(RUN_SUMMARY, { id })).run;
  } catch (cause) {
    return ApiError.from(cause).code === 'BAD_USER_INPUT' ? null : undefined;
  }
});

/** A chat app's preview tells who played what, and never how it ended. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getTranslations('theatre');
  const run = await findRun((await params).id);
  if (!run) return { title: t('title') };
  const billing = t('billing', { mode: t(`mode.${run.mode}`), chapter: roman(run.chapter) });
  const title = `${run.player.name} · ${billing}`;
  return { title, openGraph: { title, description: t('preview') } };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const run = await findRun((await params).id);
  if (run === null) notFound();
  return run ? <RunPage run={run} /> : <Unreachable />;
}

import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RefusedPage } from '@/refusal/refused-page';
import { Embed } from '@/theatre/embed';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { NoSuchRun, RunPage } from '@/theatre/run-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { ...(await previewOf((await params).id)), robots: 'noindex' };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { data: run, refusal } = await findRun((await params).id);
  const missing = refusal ? <RefusedPage refusal={refusal} /> : <NoSuchRun />;
  return <Embed>{run ? <RunPage run={run} embedded /> : missing}</Embed>;
}

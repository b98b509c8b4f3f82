import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Embed } from '@/theatre/embed';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { NoSuchRun, RunPage, Unreachable } from '@/theatre/run-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { ...(await previewOf((await params).id)), robots: 'noindex' };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const run = await findRun((await params).id);
  const missing = run === null ? <NoSuchRun /> : <Unreachable />;
  return <Embed>{run ? <RunPage run={run} embedded /> : missing}</Embed>;
}

import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { RunPage, Unreachable } from '@/theatre/run-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return previewOf((await params).id);
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const run = await findRun((await params).id);
  if (run === null) notFound();
  return run ? <RunPage run={run} /> : <Unreachable />;
}

import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { RefusedPage } from '@/refusal/refused-page';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { RunPage } from '@/theatre/run-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return previewOf((await params).id);
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { data: run, refusal } = await findRun((await params).id);
  if (refusal) return <RefusedPage refusal={refusal} />;
  return <RunPage run={run ?? notFound()} />;
}

import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { RunById } from '@/theatre/run-by-id';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return previewOf((await params).id);
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { id, answer } = (await findRun((await params).id)) ?? notFound();
  return (
    <Preloaded answers={[answer]}>
      <RunById id={id} />
    </Preloaded>
  );
}

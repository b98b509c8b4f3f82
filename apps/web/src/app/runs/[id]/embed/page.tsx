import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Preloaded } from '@/api/preloaded';
import { Embed } from '@/theatre/embed';
import { findRun } from '@/theatre/find-run';
import { previewOf } from '@/theatre/preview';
import { RunById } from '@/theatre/run-by-id';
import { NoSuchRun } from '@/theatre/run-page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { ...(await previewOf((await params).id)), robots: 'noindex' };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const found = await findRun((await params).id);
  return (
    <Preloaded answers={[found?.answer]}>
      <Embed>{found ? <RunById id={found.id} embedded /> : <NoSuchRun />}</Embed>
    </Preloaded>
  );
}

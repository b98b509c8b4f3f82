import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { BROADCAST_FEATURES } from '@/i18n/messages';
import { PageMessages } from '@/i18n/page-messages';
import { findRace, racePreviewOf } from '@/race/find-race';
import { RACE_CHAPTERS } from '@/race/race-chapters';
import { RacePage } from '@/race/race-page';
import { RefusedPage } from '@/refusal/refused-page';

interface Props {
  readonly params: Promise<{ readonly address: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return racePreviewOf((await params).address);
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { data: found, refusal } = await findRace((await params).address);
  if (refusal) return <RefusedPage refusal={refusal} />;
  const { address } = found ?? notFound();
  return (
    <PageMessages features={[...BROADCAST_FEATURES, 'racePlay', 'raceRoom']}>
      <RacePage address={address} chapters={RACE_CHAPTERS} />
    </PageMessages>
  );
}

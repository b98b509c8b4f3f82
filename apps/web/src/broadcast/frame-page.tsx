import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { BROADCAST_FEATURES } from '@/i18n/messages';
import { PageMessages } from '@/i18n/page-messages';
import { findRace } from '@/race/find-race';
import { RACE_CHAPTERS } from '@/race/race-chapters';
import { titledBy } from '@/shell/page-title';
import { Embed } from '@/theatre/embed';
import { RoomFrame, type RoomFrameProps } from './room-frame';

export interface FrameRoute {
  readonly params: Promise<{ readonly address: string }>;
}

export const frameMetadata = titledBy('broadcast.title', { robots: 'noindex' });

/** For server components: either of a race's two pages for streams and frames. */
export async function FramePage({
  params,
  view,
}: FrameRoute & Pick<RoomFrameProps, 'view'>): Promise<ReactNode> {
  const { address } = (await findRace((await params).address)) ?? notFound();
  return (
    <Embed>
      <PageMessages features={BROADCAST_FEATURES}>
        <RoomFrame view={view} address={address} chapters={RACE_CHAPTERS} />
      </PageMessages>
    </Embed>
  );
}

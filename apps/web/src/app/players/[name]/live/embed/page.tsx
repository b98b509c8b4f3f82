import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { FollowedPlayer, followMetadata, type FollowRoute } from '@/live/followed-player';
import { Embed } from '@/theatre/embed';

export async function generateMetadata(route: FollowRoute): Promise<Metadata> {
  return { ...(await followMetadata(route)), robots: 'noindex' };
}

export default function Page({ params }: FollowRoute): ReactNode {
  return (
    <Embed>
      <FollowedPlayer params={params} bare />
    </Embed>
  );
}

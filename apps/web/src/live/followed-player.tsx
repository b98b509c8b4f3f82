import { unescape } from 'node:querystring';
import { ReadOnAir } from '@chaosforge/client/live';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { FollowPlayer } from './follow-player';

export interface FollowRoute {
  readonly params: Promise<{ readonly name: string }>;
}

/** Next hands over the segment decoded in some places and not in others. No name holds a `%`. */
async function nameIn({ params }: FollowRoute): Promise<string> {
  return unescape((await params).name);
}

export async function followMetadata(route: FollowRoute): Promise<Metadata> {
  const t = await getTranslations('guide.follow');
  return { title: t('title', { name: await nameIn(route) }) };
}

/** A frame never gives way to the site's page for a missing player, which has links and a header. */
export async function FollowedPlayer(
  props: FollowRoute & { readonly bare?: boolean },
): Promise<ReactNode> {
  const name = await nameIn(props);
  const answer = await preload(ReadOnAir, { name });
  if (answer.data?.player === null && !props.bare) notFound();
  return (
    <Preloaded answers={[answer]}>
      <FollowPlayer name={name} bare={props.bare} />
    </Preloaded>
  );
}

import { ReadOnAir } from '@chaosforge/client/live';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { nameIn } from '@/profile/find-profile';
import { profilePreviewOf } from '@/profile/preview';
import { FollowPlayer } from './follow-player';

export interface FollowRoute {
  readonly params: Promise<{ readonly name: string }>;
}

export async function followMetadata({ params }: FollowRoute): Promise<Metadata> {
  const t = await getTranslations('guide.follow');
  const name = nameIn((await params).name);
  return { ...(await profilePreviewOf(name)), title: t('title', { name }) };
}

/** A frame never gives way to the site's page for a missing player, which has links and a header. */
export async function FollowedPlayer(
  props: FollowRoute & { readonly bare?: boolean },
): Promise<ReactNode> {
  const name = nameIn((await props.params).name);
  const answer = await preload(ReadOnAir, { name });
  if (answer.data?.player === null && !props.bare) notFound();
  return (
    <Preloaded answers={[answer]}>
      <FollowPlayer name={name} bare={props.bare} />
    </Preloaded>
  );
}

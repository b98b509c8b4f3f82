import { unescape } from 'node:querystring';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { serverRequest } from '@/api/server-request';
import { profileHref } from '@/boards/address';
import { PageMessages } from '@/i18n/page-messages';
import { PROFILE, type Profile } from '@/profile/profile-api';
import { ProfilePage } from '@/profile/profile-page';

interface Props {
  readonly params: Promise<{ readonly name: string }>;
}

/** The title and the page share one request. */
const findProfile = cache(async (name: string): Promise<Profile> => {
  const { player } = await serverRequest<{ player: Profile | null }>(PROFILE, { name });
  return player ?? notFound();
});

/** Next hands over the segment decoded in some places and not in others. No name holds a `%`. */
async function profileOf({ params }: Props): Promise<Profile> {
  const name = unescape((await params).name).replace(/~$/, '');
  const profile = await findProfile(name);
  // Not for good: the player may take the name back, or another may have it after its hold.
  return profile.name === name ? profile : redirect(profileHref(profile.name));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await profileOf(props)).name };
}

export default async function PlayerPage(props: Props): Promise<ReactNode> {
  return (
    <PageMessages features={['report']}>
      <ProfilePage profile={await profileOf(props)} />
    </PageMessages>
  );
}

import { unescape } from 'node:querystring';
import { ReadProfile, type ProfileFragment } from '@chaosforge/client/profile';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { serverRequest, type Outcome } from '@/api/server-request';
import { profileHref } from '@/boards/address';
import { PageMessages } from '@/i18n/page-messages';
import { ProfilePage } from '@/profile/profile-page';
import { RefusedPage } from '@/refusal/refused-page';

interface Props {
  readonly params: Promise<{ readonly name: string }>;
}

/** The title and the page share one request. */
const findProfile = cache((name: string) => serverRequest(ReadProfile, { name }));

/** Next hands over the segment decoded in some places and not in others. No name holds a `%`. */
async function profileOf({ params }: Props): Promise<Outcome<ProfileFragment>> {
  const name = unescape((await params).name).replace(/~$/, '');
  const { data, refusal } = await findProfile(name);
  if (refusal) return { refusal };
  const profile = data.player ?? notFound();
  // Not for good: the player may take the name back, or another may have it after its hold.
  return profile.name === name ? { data: profile } : redirect(profileHref(profile.name));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await profileOf(props)).data?.name };
}

export default async function PlayerPage(props: Props): Promise<ReactNode> {
  const { data: profile, refusal } = await profileOf(props);
  if (refusal) return <RefusedPage refusal={refusal} />;
  return (
    <PageMessages features={['profile', 'boards', 'report']}>
      <ProfilePage profile={profile} />
    </PageMessages>
  );
}

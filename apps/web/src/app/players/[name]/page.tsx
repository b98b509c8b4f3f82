import { ListPastRuns } from '@chaosforge/client/profile';
import { ListPlayerRaces } from '@chaosforge/client/ratings';
import { currentRuleset } from '@chaosforge/content';
import { levelTableOf } from '@chaosforge/hub';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { preload } from '@/api/preload';
import { Preloaded } from '@/api/preloaded';
import { profileHref } from '@/boards/profile-href';
import { CHAPTERS } from '@/boards/chapters';
import { PageMessages } from '@/i18n/page-messages';
import { findProfile, findRating, nameIn } from '@/profile/find-profile';
import { profilePreviewOf } from '@/profile/preview';
import { ProfilePage } from '@/profile/profile-page';

const LEVEL_SPANS = levelTableOf(currentRuleset).map(({ xpToNext }) => xpToNext);

interface Props {
  readonly params: Promise<{ readonly name: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return profilePreviewOf(nameIn((await params).name));
}

export default async function PlayerPage({ params }: Props): Promise<ReactNode> {
  const name = nameIn((await params).name);
  const [profile, ...lists] = await Promise.all([
    findProfile(name),
    findRating(name),
    preload(ListPlayerRaces, { name }),
    preload(ListPastRuns, { name }),
  ]);
  const player = profile.data?.player;
  if (player === null) notFound();
  // Not for good: the player may take the name back, or another may have it after its hold.
  if (player && player.name !== name) redirect(profileHref(player.name));
  return (
    <PageMessages features={['profile', 'boards', 'report']}>
      <Preloaded answers={[profile, ...lists]}>
        <ProfilePage key={name} name={name} chapters={CHAPTERS} levelSpans={LEVEL_SPANS} />
      </Preloaded>
    </PageMessages>
  );
}

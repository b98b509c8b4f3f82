'use client';

import { ReadProfile } from '@chaosforge/client/profile';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { isOnChapterBoard } from '@/boards/board-name';
import { NotLoaded } from '@/refusal/not-loaded';
import { Badges } from './badges';
import { Banner, type BannerProps } from './banner';
import { Bests } from './bests';
import { NoSuchPlayer } from './no-such-player';
import styles from './profile.module.css';
import { RaceHistory } from './race-history';
import { Rating } from './rating';
import { RunHistory } from './run-history';

interface ProfilePageProps extends Omit<BannerProps, 'profile'> {
  readonly name: string;
}

export function ProfilePage({ name, chapters, levelSpans }: ProfilePageProps): ReactNode {
  const query = useQuery(ReadProfile, { name });
  if (!query.data) return <NotLoaded query={query} />;
  const profile = query.data.player;
  if (!profile) return <NoSuchPlayer />;
  return (
    <div className={styles.page}>
      <Banner {...{ profile, chapters, levelSpans }} />
      <div className={styles.columns}>
        <div>
          <Bests
            bests={profile.bests.filter(isOnChapterBoard)}
            name={profile.name}
            chapters={chapters}
          />
          <RaceHistory name={profile.name} />
          <RunHistory name={profile.name} />
        </div>
        <div>
          <Rating name={profile.name} bot={profile.bot} />
          <Badges badges={profile.badges.filter(isOnChapterBoard)} />
        </div>
      </div>
    </div>
  );
}

import type { ProfileFragment } from '@chaosforge/client/profile';
import type { ReactNode } from 'react';
import { isOnChapterBoard } from '@/boards/board-name';
import { Badges } from './badges';
import { Banner } from './banner';
import { Bests } from './bests';
import styles from './profile.module.css';
import { RaceHistory } from './race-history';
import { Rating } from './rating';
import { RunHistory } from './run-history';

/** Rendered on the server, except for the buttons, the rating and the histories. */
export function ProfilePage({ profile }: { readonly profile: ProfileFragment }): ReactNode {
  return (
    <div key={profile.id} className={styles.page}>
      <Banner profile={profile} />
      <div className={styles.columns}>
        <div>
          <Bests bests={profile.bests.filter(isOnChapterBoard)} name={profile.name} />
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

import type { ReactNode } from 'react';
import { Badges } from './badges';
import { Banner } from './banner';
import { Bests } from './bests';
import type { Profile } from './profile-api';
import styles from './profile.module.css';
import { RunHistory } from './run-history';

/** Rendered on the server, except for the buttons and the run history. */
export function ProfilePage({ profile }: { readonly profile: Profile }): ReactNode {
  return (
    <div key={profile.id} className={styles.page}>
      <Banner profile={profile} />
      <div className={styles.columns}>
        <div>
          <Bests bests={profile.bests} name={profile.name} />
          <RunHistory name={profile.name} />
        </div>
        <Badges badges={profile.badges} />
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import { Backdrop, Icon } from '@/art';
import type { Chapter } from '@/boards/chapters';
import type { LiveRace } from './live-race';
import styles from './race-banner.module.css';
import { clockText, useSecondsLeft } from './use-seconds-left';

interface RaceBannerProps {
  readonly chapter: Chapter;
  /** What stands beside the text. Without it, the chapter's last boss. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** The head of a race's page, on its chapter's scenery. */
export function RaceBanner({ chapter, aside, children }: RaceBannerProps): ReactNode {
  return (
    <div className={styles.banner}>
      <Backdrop biome={chapter.biome} />
      <div className={styles.text}>{children}</div>
      {aside ?? (chapter.boss && <Icon kind="monster" id={chapter.boss} className={styles.boss} />)}
    </div>
  );
}

/** The time to a race's deadline, large. */
export function RaceClock({ live }: { readonly live: LiveRace }): ReactNode {
  const seconds = useSecondsLeft(live);
  return (
    <strong role="timer" className={styles.clock}>
      {seconds !== null && clockText(seconds)}
    </strong>
  );
}

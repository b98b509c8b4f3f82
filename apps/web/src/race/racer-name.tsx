import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { profileHref } from '@/boards/profile-href';
import { nameOfRacer, type Named } from './name-of-racer';
import styles from './racer-name.module.css';

export function useRacerName(): (racer: Named) => string {
  const t = useTranslations();
  return (racer) => nameOfRacer(t, racer);
}

interface RacerNameProps {
  readonly racer: Named;
  /** Whether a player's name leads to their profile. */
  readonly linked?: boolean;
}

/** Every bot is marked as one, whether it is the house's or a player's. */
export function RacerName({ racer, linked }: RacerNameProps): ReactNode {
  const t = useTranslations();
  const { policy, player } = racer;
  const name = useRacerName()(racer);
  const mark = policy === null ? player?.bot && t('runs.bot') : t('race.houseBot');
  return (
    <span className={styles.name} title={name}>
      {mark && <Glyph name="bot" label={mark} />}
      {linked && player && policy === null ? (
        <Link href={profileHref(player.name)} prefetch={false}>
          <bdi>{name}</bdi>
        </Link>
      ) : (
        <bdi>{name}</bdi>
      )}
    </span>
  );
}

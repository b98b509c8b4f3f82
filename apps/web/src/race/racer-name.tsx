import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { profileHref } from '@/boards/address';
import { hasMessage } from '@/i18n/keys';
import styles from './racer-name.module.css';

/** A racer, or a line of a series' table. */
export interface Named {
  readonly policy: string | null;
  readonly player: { readonly name: string; readonly bot: boolean } | null;
}

export function useRacerName(): (racer: Named) => string {
  const t = useTranslations('race');
  return ({ policy, player }) => {
    if (policy === null) return player?.name ?? t('deleted');
    // The server tells a race's house bots apart by a number at the end of an English name.
    const number = /\d+$/.exec(player?.name ?? '')?.[0] ?? '';
    const key = `bot.${policy}`;
    return `${hasMessage(t, key) ? t(key) : t('houseBot')} ${number}`.trim();
  };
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

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Broadcast, type BroadcastProps } from '@/broadcast/broadcast';
import { StreamButton } from '@/broadcast/stream-button';
import { LinkButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './race-page.module.css';

type SpectatorProps = Pick<BroadcastProps, 'live' | 'chapter' | 'outcome' | 'onEnded'>;

/** A race's broadcast as a page, for whoever is not racing in it. */
export function Spectator(props: SpectatorProps): ReactNode {
  const t = useTranslations('raceRoom');
  const { live } = props;
  const { race, me, code } = live;
  const racing = race.status === 'RACING';
  const findRace = (
    <LinkButton size="small" href="/race" prefetch={false}>
      {t('findRace')}
    </LinkButton>
  );
  return (
    <>
      <div className={styles.watching}>
        <h1 className="visually-hidden">{t(`kind.${race.kind}`)}</h1>
        {racing && me && me.fate !== 'RACING' && (
          <Notice tone="warn" action={findRace}>
            {t(`watch.${me.fate}`)}
          </Notice>
        )}
        <div>
          <Broadcast {...props} controls tools={<StreamButton small live={live} />} />
        </div>
      </div>
      {racing && !me && code !== null && (
        <div className={styles.page}>
          <Notice>{t('watch.late')}</Notice>
        </div>
      )}
    </>
  );
}

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { FramedName } from '@/art/wearing';
import { Amount, Bar } from './parts';
import type { Room } from './progress';
import styles from './status-bar.module.css';
import { useHubScreen } from './use-hub';

/** The commander, the vault and the purse. Each opens its own room. */
export function StatusBar(): ReactNode {
  const t = useTranslations('hub');
  const { me } = useSession();
  const { hub, openRoom } = useHubScreen();
  const { level, meritIntoLevel: earned, meritToNext: needed, vault } = hub;
  const pace = vault.paused ? 'paused' : vault.ochl >= vault.cap ? 'full' : 'filling';
  const opens = (room: Room): object => ({
    type: 'button',
    'data-opens': room,
    onClick: () => openRoom(room),
  });
  return (
    <div className={styles.statusBar}>
      <button className={styles.commander} {...opens('commander')}>
        <span className="visually-hidden">{t('room.commander')}</span>
        <span className={styles.level}>
          <small>{t('commander.level')}</small> {level}
        </span>
        <span className={styles.lines}>
          <b className={styles.name}>
            <FramedName frame={hub.looks.frame}>{me?.name}</FramedName>
          </b>
          <Bar value={needed === null ? 1 : earned} max={needed ?? 1} />
          <small>
            {needed === null ? t('commander.top') : t('commander.merit', { earned, needed })}
          </small>
        </span>
      </button>
      {hub.firstTrialDone && (
        <button className={styles.vault} {...opens('vault')}>
          <span className={styles.lines}>
            <span className={styles.figures}>
              <b>{t('room.vault')}</b>
              <span>
                <Amount of="ochl" count={vault.ochl} /> <small>/ {vault.cap}</small>
              </span>
            </span>
            <Bar value={vault.ochl} max={vault.cap} tone="ochl" />
            <small>{t(`vault.${pace}`, { count: vault.perHour })}</small>
          </span>
        </button>
      )}
      <button className={styles.purse} {...opens('ledger')}>
        <span className={styles.figures}>
          <Amount of="sigil" count={hub.sigils} />
          <Amount of="gold" count={hub.gold} />
        </span>
        <small>{t('room.ledger')}</small>
      </button>
    </div>
  );
}

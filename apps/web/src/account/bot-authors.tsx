import { DeclareBot } from '@chaosforge/client/account';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import { entriesOf } from '@/i18n/entries';
import { buttonClass } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import styles from './account.module.css';
import { Row, Rows, Setting } from './setting';

/** The API serves these, not the site. */
const REFERENCES = {
  explorer: '/api/explorer',
  actions: '/api/schemas/action.json',
  replays: '/api/schemas/replay.json',
  keys: '/api/keys',
};

export function BotAuthors(): ReactNode {
  const t = useTranslations('account.bots');
  const { me, refresh } = useSession();
  return (
    <Panel title={t('title')} id="bots">
      <p className={styles.about}>{t('about')}</p>
      <div className={styles.buttons}>
        {entriesOf(REFERENCES).map(([name, href]) => (
          <a key={name} href={href} className={buttonClass({ size: 'small' })}>
            <Glyph name="link" /> {t(name)}
          </a>
        ))}
      </div>
      {me && (
        <Rows>
          {me.bot ? (
            <Row glyph="bot" title={t('status')} detail={t('isBot')} />
          ) : (
            <Setting
              glyph="bot"
              title={t('status')}
              detail={t('isHuman')}
              verb={t('declare')}
              tone="danger"
              onSubmit={() => request(DeclareBot).then(refresh)}
            >
              <Notice tone="warn">{t('warning')}</Notice>
              <label className={styles.consent}>
                <input type="checkbox" required /> {t('consent')}
              </label>
            </Setting>
          )}
        </Rows>
      )}
    </Panel>
  );
}

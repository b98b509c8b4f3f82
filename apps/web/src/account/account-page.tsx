'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useSession, type Me } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { profileHref } from '@/boards/address';
import { WatchSwitch } from '@/live/watch-switch';
import { Refused } from '@/refusal/refused';
import { SessionRefused } from '@/refusal/session-refused';
import { useTask } from '@/refusal/use-task';
import { StaffLink } from '@/report/staff-link';
import { Button, LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Page } from '@/ui/panel';
import { ACCOUNT, type Account } from './account-api';
import styles from './account.module.css';
import { BotAuthors } from './bot-authors';
import { Entrance } from './entrance';
import { Devices, Following, Tokens } from './lists';
import { OwnData } from './own-data';
import { RecoveryCode } from './secret';
import { SignInSettings } from './sign-in-settings';
import { SignOutButton } from './sign-out-button';
import { useRecoveryCode, type RecoveryCodes } from './use-recovery-code';

export function AccountPage(): ReactNode {
  const t = useTranslations('account');
  const { me, refusal } = useSession();
  const { code, missed, ask, putAway } = useRecoveryCode();
  const [deleted, setDeleted] = useState(false);
  const leaving = useTask();

  if (code !== undefined) {
    return (
      <Page narrow title={t('title')}>
        <RecoveryCode code={code} onKept={putAway} />
      </Page>
    );
  }

  // The notice above every page says why, and signs out.
  if (refusal?.code === 'BANNED') return <Page title={t('title')} />;

  const actions = me && (
    <div className={styles.buttons}>
      <LinkButton href={profileHref(me.name)} prefetch={false}>
        <Glyph name="player" /> {t('profile')}
      </LinkButton>
      {!me.guest && <StaffLink key={me.id} />}
      {/* A guest has no way back in. */}
      {!me.guest && <SignOutButton playerId={me.id} task={leaving} />}
    </div>
  );
  const lead = me
    ? t(me.guest ? 'lead.guest' : 'lead.member', { name: me.name })
    : t('lead.visitor');

  return (
    <Page title={t('title')} lead={me !== undefined && !refusal && lead} actions={actions}>
      {leaving.error && <Refused error={leaving.error} />}
      <SessionRefused />
      {me && !me.guest && missed && (
        <Notice
          tone="warn"
          action={
            <Button size="small" tone="quiet" onClick={putAway}>
              {t('code.kept')}
            </Button>
          }
        >
          {t('code.missed')}
        </Notice>
      )}
      {me === undefined && <Loading />}
      {me === null && deleted && <Notice tone="good">{t('data.deleted')}</Notice>}
      {(me === null || me?.guest) && <Entrance askCode={ask} />}
      {me === null && <BotAuthors />}
      {me && <Settings key={me.id} me={me} askCode={ask} onDeleted={() => setDeleted(true)} />}
    </Page>
  );
}

interface SettingsProps {
  readonly me: Me;
  readonly askCode: RecoveryCodes['ask'];
  readonly onDeleted: () => void;
}

function Settings({ me, askCode, onDeleted }: SettingsProps): ReactNode {
  const { refresh } = useSession();
  const { data, error, reload } = useQuery<{ account: Account | null }>(ACCOUNT);
  const lists = data?.account && { account: data.account, onChange: reload };

  useEffect(() => {
    // Another device has signed this one out since the page last asked.
    if (lists === null) refresh().catch(() => undefined);
  }, [lists, refresh]);

  return (
    <>
      {error && <Refused error={error} onRetry={reload} />}
      <div className={styles.columns}>
        <div>
          {!me.guest && <SignInSettings me={me} askCode={askCode} onDevicesChange={reload} />}
          {!me.guest && lists && <Devices {...lists} />}
          <OwnData me={me} onDeleted={onDeleted} />
        </div>
        <div>
          <WatchSwitch />
          {lists && <Following {...lists} />}
          <BotAuthors />
          {!me.guest && lists && <Tokens {...lists} />}
        </div>
      </div>
    </>
  );
}

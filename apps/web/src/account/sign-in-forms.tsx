import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { assertCookiesKept } from '@/api/cookie-check';
import type { Variables } from '@/api/request';
import { useSession } from '@/api/session';
import { Backdrop, Glyph, Icon } from '@/art';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { login, recoverAccount, register, renewRecoveryCode } from './account-api';
import styles from './sign-in-forms.module.css';
import { Form, NameField, PasswordField } from './form';
import { isAccepted } from './lost-reply';
import type { RecoveryCodes } from './use-recovery-code';

const TABS = ['register', 'login'] as const;
const PORTRAITS = ['knight', 'ochler', 'mage'];
const PERKS = [
  ['name', 'trophy'],
  ['daily', 'calendar'],
  ['devices', 'player'],
  ['private', 'lock'],
] as const;

/** The forms to register, to sign in with a password, and to use a recovery code. */
export function SignInForms({ showCode }: { readonly showCode: RecoveryCodes['show'] }): ReactNode {
  const t = useTranslations('account');
  const { me, refresh, confirmSignIn } = useSession();
  const first = useSearchParams().get('way') === 'login' ? 'login' : 'register';
  const [tab, setTab] = useState<(typeof TABS)[number] | 'recover'>(first);

  async function signInWithCode(request: () => Promise<string>): Promise<true> {
    assertCookiesKept();
    await showCode(request);
    // A failure here must not hide the code. `SessionRefused` reports it.
    await confirmSignIn().catch(() => undefined);
    return true;
  }

  async function signIn(fields: Variables): Promise<void> {
    assertCookiesKept();
    await login(fields);
    await confirmSignIn();
  }

  /** The server cannot repeat a recovery code whose reply was lost, so this asks for a new one. */
  function renewCodeByPassword(name: unknown, password: unknown): Promise<boolean> {
    return isAccepted(
      login({ name, password }).then(({ player }) =>
        signInWithCode(() => renewRecoveryCode({ password }, player.id)),
      ),
    );
  }

  async function wasRegistered({ name, password }: Variables): Promise<boolean> {
    const found = await refresh();
    if (!found) return renewCodeByPassword(name, password);
    return !found.guest && signInWithCode(() => renewRecoveryCode({ password }, found.id));
  }

  return (
    <div className={styles.layout}>
      <Panel>
        <Segmented
          label={t('title')}
          value={tab === 'recover' ? 'login' : tab}
          options={TABS.map((value) => ({ value, label: t(`way.${value}`) }))}
          onChange={setTab}
        />
        {me && (
          <Notice tone={tab === 'register' ? 'good' : 'warn'}>
            {t(tab === 'register' ? 'guest.keeps' : 'guest.loses', { name: me.name })}
          </Notice>
        )}
        {tab === 'register' && (
          <Form
            verb={t('verb.register')}
            onSubmit={(fields) => signInWithCode(async () => (await register(fields)).recoveryCode)}
            checkApplied={wasRegistered}
          >
            <NameField hint={t('field.nameHint')} />
            <PasswordField name="password" isNew />
          </Form>
        )}
        {tab === 'login' && (
          <Form verb={t('way.login')} mismatch={t('wrong.login')} onSubmit={signIn}>
            <NameField />
            <PasswordField name="password" />
          </Form>
        )}
        {tab === 'recover' && (
          <Form
            verb={t('verb.recover')}
            mismatch={t('wrong.code')}
            onSubmit={(fields) =>
              signInWithCode(async () => (await recoverAccount(fields)).recoveryCode)
            }
            checkApplied={({ name, newPassword }) => renewCodeByPassword(name, newPassword)}
          >
            <p>{t('recoverAbout')}</p>
            <NameField />
            <TextField
              name="code"
              label={t('code.title')}
              required
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
            />
            <PasswordField name="newPassword" isNew />
          </Form>
        )}
        {tab !== 'register' && (
          <Button tone="quiet" onClick={() => setTab(tab === 'login' ? 'recover' : 'login')}>
            {t(tab === 'login' ? 'forgot' : 'remembered')}
          </Button>
        )}
      </Panel>
      <Perks />
    </div>
  );
}

function Perks(): ReactNode {
  const t = useTranslations('account.perk');
  return (
    <div className={styles.perks}>
      <div className={styles.scene}>
        <Backdrop biome="foundry" />
        {PORTRAITS.map((id) => (
          <Icon key={id} kind="position" id={id} size={92} />
        ))}
      </div>
      <ul className={styles.list}>
        {PERKS.map(([perk, glyph]) => (
          <li key={perk}>
            <Glyph name={glyph} size={24} /> {t(perk)}
          </li>
        ))}
      </ul>
    </div>
  );
}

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
import styles from './entrance.module.css';
import { Form, NameField, PasswordField } from './form';
import { isAccepted } from './lost-reply';
import type { RecoveryCodes } from './use-recovery-code';

const WAYS = ['register', 'login'] as const;
const GREETERS = ['knight', 'ochler', 'mage'];
const PERKS = [
  ['name', 'trophy'],
  ['daily', 'calendar'],
  ['devices', 'player'],
  ['private', 'lock'],
] as const;

/** The three ways in: registering, a password, and the recovery code. */
export function Entrance({ askCode }: { readonly askCode: RecoveryCodes['ask'] }): ReactNode {
  const t = useTranslations('account');
  const { me, refresh, confirmSignIn } = useSession();
  const first = useSearchParams().get('way') === 'login' ? 'login' : 'register';
  const [way, setWay] = useState<(typeof WAYS)[number] | 'recover'>(first);

  async function admit(request: () => Promise<string>): Promise<true> {
    assertCookiesKept();
    await askCode(request);
    // The code is on the screen by now, and the session has its own way to say what went wrong.
    await confirmSignIn().catch(() => undefined);
    return true;
  }

  async function signIn(fields: Variables): Promise<void> {
    assertCookiesKept();
    await login(fields);
    await confirmSignIn();
  }

  /** The server keeps no code that it could say again, so this asks for a new one. */
  function admitByPassword(name: unknown, password: unknown): Promise<boolean> {
    return isAccepted(
      login({ name, password }).then(({ player }) =>
        admit(() => renewRecoveryCode({ password }, player.id)),
      ),
    );
  }

  async function wasRegistered({ name, password }: Variables): Promise<boolean> {
    const found = await refresh();
    if (!found) return admitByPassword(name, password);
    return !found.guest && admit(() => renewRecoveryCode({ password }, found.id));
  }

  return (
    <div className={styles.entrance}>
      <Panel>
        <Segmented
          label={t('title')}
          value={way === 'recover' ? 'login' : way}
          options={WAYS.map((value) => ({ value, label: t(`way.${value}`) }))}
          onChange={setWay}
        />
        {me && (
          <Notice tone={way === 'register' ? 'good' : 'warn'}>
            {t(way === 'register' ? 'guest.keeps' : 'guest.loses', { name: me.name })}
          </Notice>
        )}
        {way === 'register' && (
          <Form
            verb={t('verb.register')}
            onSubmit={(fields) => admit(async () => (await register(fields)).recoveryCode)}
            findOut={wasRegistered}
          >
            <NameField hint={t('field.nameHint')} />
            <PasswordField name="password" fresh />
          </Form>
        )}
        {way === 'login' && (
          <Form verb={t('way.login')} mismatch={t('wrong.login')} onSubmit={signIn}>
            <NameField />
            <PasswordField name="password" />
          </Form>
        )}
        {way === 'recover' && (
          <Form
            verb={t('verb.recover')}
            mismatch={t('wrong.code')}
            onSubmit={(fields) => admit(async () => (await recoverAccount(fields)).recoveryCode)}
            findOut={({ name, newPassword }) => admitByPassword(name, newPassword)}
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
            <PasswordField name="newPassword" fresh />
          </Form>
        )}
        {way !== 'register' && (
          <Button tone="quiet" onClick={() => setWay(way === 'login' ? 'recover' : 'login')}>
            {t(way === 'login' ? 'forgot' : 'remembered')}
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
        {GREETERS.map((id) => (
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

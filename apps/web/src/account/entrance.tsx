import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Backdrop, Glyph, Icon } from '@/art';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { login, recoverAccount, register } from './account-api';
import styles from './entrance.module.css';
import { Form, NameField, PasswordField } from './form';

const WAYS = ['register', 'login'] as const;
const GREETERS = ['knight', 'ochler', 'mage'];
const PERKS = [
  ['name', 'trophy'],
  ['daily', 'calendar'],
  ['devices', 'player'],
  ['private', 'lock'],
] as const;

/** The three ways in: registering, a password, and the recovery code. */
export function Entrance({ onCode }: { readonly onCode: (code: string) => void }): ReactNode {
  const t = useTranslations('account');
  const { me, refresh } = useSession();
  const [way, setWay] = useState<(typeof WAYS)[number] | 'recover'>('register');

  async function admit({ recoveryCode }: { readonly recoveryCode: string }): Promise<void> {
    onCode(recoveryCode);
    await refresh();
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
          <Form verb={t('verb.register')} onSubmit={(fields) => register(fields).then(admit)}>
            <NameField hint={t('field.nameHint')} />
            <PasswordField name="password" fresh />
          </Form>
        )}
        {way === 'login' && (
          <Form
            verb={t('way.login')}
            mismatch={t('wrong.login')}
            onSubmit={(fields) => login(fields).then(refresh)}
          >
            <NameField />
            <PasswordField name="password" />
          </Form>
        )}
        {way === 'recover' && (
          <Form
            verb={t('verb.recover')}
            mismatch={t('wrong.code')}
            onSubmit={(fields) => recoverAccount(fields).then(admit)}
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

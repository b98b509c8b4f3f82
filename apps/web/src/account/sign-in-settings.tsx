import { ChangeName, ChangePassword } from '@chaosforge/client/account';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession, type Me } from '@/api/session';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { renewRecoveryCode } from './account-api';
import { NameField, PasswordField } from './form';
import { isAccepted } from './lost-reply';
import { Rows, Setting } from './setting';
import type { RecoveryCodes } from './use-recovery-code';

interface SignInSettingsProps {
  readonly me: Me;
  readonly showCode: RecoveryCodes['show'];
  /** A new password signs out the other devices. */
  readonly onDevicesChange: () => void;
}

export function SignInSettings({ me, showCode, onDevicesChange }: SignInSettingsProps): ReactNode {
  const t = useTranslations('account');
  const { refresh } = useSession();
  const [passwordChanged, setPasswordChanged] = useState(false);
  // Tells a password manager whose password it is.
  const usernameField = <input hidden readOnly autoComplete="username" value={me.name} />;

  async function setPassword(password: string, newPassword: string): Promise<void> {
    await request(ChangePassword, { password, newPassword });
    setPasswordChanged(true);
    onDevicesChange();
  }

  return (
    <Panel title={t('signIn')}>
      <Rows>
        <Setting
          glyph="player"
          title={t('field.name')}
          detail={<bdi>{me.name}</bdi>}
          verb={t('verb.rename')}
          submitVerb={t('verb.save')}
          onSubmit={(field) => request(ChangeName, { name: field('name') }).then(refresh)}
        >
          <p>{t('renameAbout')}</p>
          <NameField hint={t('field.nameHint')} defaultValue={me.name} data-autofocus />
        </Setting>
        <Setting
          glyph="lock"
          title={t('field.password')}
          detail={t('passwordAbout')}
          verb={t('verb.changePassword')}
          submitVerb={t('verb.save')}
          mismatch={t('wrong.password')}
          onSubmit={(field) => setPassword(field('password'), field('newPassword'))}
          checkApplied={(field) =>
            isAccepted(setPassword(field('newPassword'), field('newPassword')))
          }
        >
          {usernameField}
          <PasswordField name="password" autofocus />
          <PasswordField name="newPassword" isNew />
        </Setting>
        <Setting
          glyph="sigil"
          title={t('code.title')}
          detail={t('code.renewAbout')}
          verb={t('verb.renew')}
          mismatch={t('wrong.password')}
          onSubmit={(field) => showCode(() => renewRecoveryCode(field('password')))}
        >
          <p>{t('code.renewAbout')}</p>
          {usernameField}
          <PasswordField name="password" autofocus />
        </Setting>
      </Rows>
      {passwordChanged && <Notice tone="good">{t('passwordChanged')}</Notice>}
    </Panel>
  );
}

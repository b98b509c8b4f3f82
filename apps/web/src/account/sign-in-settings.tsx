import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Variables } from '@/api/request';
import { useSession, type Me } from '@/api/session';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { changeName, changePassword, renewRecoveryCode } from './account-api';
import { Form, NameField, PasswordField } from './form';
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

  async function setPassword(fields: Variables): Promise<void> {
    await changePassword(fields);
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
        >
          {(close) => (
            <Form
              verb={t('verb.save')}
              onSubmit={(fields) => changeName(fields).then(refresh).then(close)}
            >
              <p>{t('renameAbout')}</p>
              <NameField hint={t('field.nameHint')} defaultValue={me.name} data-autofocus />
            </Form>
          )}
        </Setting>
        <Setting
          glyph="lock"
          title={t('field.password')}
          detail={t('passwordAbout')}
          verb={t('verb.changePassword')}
        >
          {(close) => (
            <Form
              verb={t('verb.save')}
              mismatch={t('wrong.password')}
              onSubmit={(fields) => setPassword(fields).then(close)}
              checkApplied={({ newPassword }) =>
                isAccepted(setPassword({ password: newPassword, newPassword }).then(close))
              }
            >
              {usernameField}
              <PasswordField name="password" autofocus />
              <PasswordField name="newPassword" isNew />
            </Form>
          )}
        </Setting>
        <Setting
          glyph="sigil"
          title={t('code.title')}
          detail={t('code.renewAbout')}
          verb={t('verb.renew')}
        >
          {() => (
            <Form
              verb={t('verb.renew')}
              mismatch={t('wrong.password')}
              onSubmit={(fields) => showCode(() => renewRecoveryCode(fields))}
            >
              <p>{t('code.renewAbout')}</p>
              {usernameField}
              <PasswordField name="password" autofocus />
            </Form>
          )}
        </Setting>
      </Rows>
      {passwordChanged && <Notice tone="good">{t('passwordChanged')}</Notice>}
    </Panel>
  );
}

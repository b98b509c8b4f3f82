import type { ApiError } from '@chaosforge/client/errors';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { fieldsOf } from '@/account/form-fields';
import { useErrorText } from '@/api/use-error-text';
import { hasMessage } from '@/i18n/keys';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { Button, type ButtonProps } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { ACTIONS } from './mutations';
import styles from './admin.module.css';
import { useAdmin } from './admin-context';

const REASON_LENGTH_MAX = 500;

interface StaffActionProps {
  readonly name: keyof typeof ACTIONS;
  /** Whom or what it touches, for the dialog to show. */
  readonly subject?: string;
  /** The id, code or day that the action is on. */
  readonly target?: string;
  readonly tone?: ButtonProps['tone'];
  /** The fields that `ACTIONS` reads for it. */
  readonly children?: ReactNode;
}

/** A button whose dialog explains a staff action and asks for a reason before sending it. */
export function StaffAction(props: StaffActionProps): ReactNode {
  const t = useTranslations('admin.act');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" tone={props.tone} onClick={() => setOpen(true)}>
        {t(`${props.name}.verb`)}
      </Button>
      {open && <ActionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ActionDialog(props: StaffActionProps & { readonly onClose: () => void }): ReactNode {
  const { name, subject, target = '', tone = 'brass', children, onClose } = props;
  const t = useTranslations('admin');
  const { onDone } = useAdmin();
  const { run, busy, error } = useTask();
  const verb = t(`act.${name}.verb`);

  async function perform(form: HTMLFormElement): Promise<void> {
    const field = fieldsOf(form);
    const changed = await ACTIONS[name]({ target, reason: field('reason'), field });
    onClose();
    onDone(changed);
  }

  return (
    <Dialog title={subject ? `${verb}: ${subject}` : verb} onClose={onClose}>
      <form
        method="post"
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          run(() => perform(form));
        }}
      >
        <p>{t(`act.${name}.effect`)}</p>
        {children}
        <TextField
          name="reason"
          label={t('field.reason')}
          required
          maxLength={REASON_LENGTH_MAX}
          data-autofocus={children ? undefined : true}
        />
        {error && <ActionRefused error={error} />}
        <Button type="submit" tone={tone === 'danger' ? tone : 'brass'} aria-disabled={busy}>
          {verb}
        </Button>
      </form>
    </Dialog>
  );
}

function ActionRefused({ error }: { readonly error: ApiError }): ReactNode {
  const t = useTranslations('admin.refusal');
  const general = useErrorText();
  const { reason, argument } = error.extensions;
  const key = [reason, argument].map(String).find((detail) => hasMessage(t, detail));
  if (key) return <Notice tone="bad">{t(key)}</Notice>;
  return <Refused error={error} badInput={general(error)} />;
}

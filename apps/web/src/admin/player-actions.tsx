import type { PlayerNameFragment, Role } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField, TextField } from '@/ui/field';
import { ROLES } from './mutations';
import { StaffAction } from './staff-action';

export function RenameAction({
  player: { id, name },
}: {
  readonly player: PlayerNameFragment;
}): ReactNode {
  const t = useTranslations('admin.field');
  return (
    <StaffAction name="RENAME" subject={name} target={id}>
      <TextField name="name" label={t('name')} hint={t('blankRandom')} data-autofocus />
    </StaffAction>
  );
}

export function RoleAction(props: {
  readonly player: PlayerNameFragment;
  readonly role: Role | null;
}): ReactNode {
  const t = useTranslations('admin');
  const { id, name } = props.player;
  return (
    <StaffAction name="SET_ROLE" subject={name} target={id}>
      <SelectField
        name="role"
        label={t('field.role')}
        defaultValue={props.role ?? ''}
        data-autofocus
      >
        <option value="">{t('role.none')}</option>
        {ROLES.map((role) => (
          <option key={role} value={role}>
            {t(`role.${role}`)}
          </option>
        ))}
      </SelectField>
    </StaffAction>
  );
}

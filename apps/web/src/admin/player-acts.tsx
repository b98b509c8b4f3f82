import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField, TextField } from '@/ui/field';
import { Act } from './act';
import type { Role } from './desk';
import type { Named } from './rows';

const ROLES: readonly Role[] = ['MODERATOR', 'ADMIN'];

export function RenameAct({ player: { id, name } }: { readonly player: Named }): ReactNode {
  const t = useTranslations('admin.field');
  return (
    <Act name="RENAME" subject={name} given={{ id }}>
      <TextField name="name" label={t('name')} hint={t('blankRandom')} data-autofocus />
    </Act>
  );
}

export function RoleAct(props: { readonly player: Named; readonly role: Role | null }): ReactNode {
  const t = useTranslations('admin');
  const { id, name } = props.player;
  return (
    <Act name="SET_ROLE" subject={name} given={{ id }}>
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
    </Act>
  );
}

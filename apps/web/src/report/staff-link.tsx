import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { LinkButton } from '@/ui/button';
import { useIsStaff } from './use-is-staff';

/** The way to /admin, for those who have a role. */
export function StaffLink(): ReactNode {
  const t = useTranslations('report');
  if (!useIsStaff()) return null;
  return (
    <LinkButton href="/admin" prefetch={false}>
      <Glyph name="verified" /> {t('moderation')}
    </LinkButton>
  );
}

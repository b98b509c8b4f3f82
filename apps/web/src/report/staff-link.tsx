import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Glyph } from '@/art';
import { LinkButton } from '@/ui/button';

/** The way to /admin, for those who have a role. */
export function StaffLink(): ReactNode {
  const t = useTranslations('report');
  const { data } = useQuery<{ myRole: string | null }>('query MyRole { myRole }');
  if (!data?.myRole) return null;
  return (
    <LinkButton href="/admin" prefetch={false}>
      <Glyph name="verified" /> {t('moderation')}
    </LinkButton>
  );
}

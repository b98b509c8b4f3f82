import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';

/** Where `proxy.ts` sends an address that cannot be decoded. */
export default function MalformedAddress(): ReactNode {
  const t = useTranslations('shell');
  return (
    <Page narrow title={t('malformed.title')} lead={t('malformed.text')}>
      <LinkButton href="/">{t('notFound.home')}</LinkButton>
    </Page>
  );
}

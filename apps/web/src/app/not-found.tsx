import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';

export default function NotFound(): ReactNode {
  const t = useTranslations('shell.notFound');
  return (
    <Page narrow title={t('title')} lead={t('text')}>
      <LinkButton href="/">{t('home')}</LinkButton>
    </Page>
  );
}

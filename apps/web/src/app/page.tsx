import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';

export default function Home(): ReactNode {
  const t = useTranslations('shell');
  return (
    <Page title={t('name')} lead={t('description')}>
      <LinkButton tone="brass" size="large" href="/play">
        {t('nav.play')}
      </LinkButton>
    </Page>
  );
}

'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Page } from '@/ui/panel';

export default function Crashed(): ReactNode {
  const t = useTranslations('shell');
  return (
    <Page narrow title={t('crashed.title')} lead={t('crashed.text')}>
      <Button onClick={() => location.reload()}>{t('retry')}</Button>
    </Page>
  );
}

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { hrefOf } from '@/boards/address';
import { LinkButton } from '@/ui/button';
import { Page } from '@/ui/panel';

export function NoSuchPlayer(): ReactNode {
  const t = useTranslations('profile.missing');
  return (
    <Page narrow title={t('title')} lead={t('text')}>
      <LinkButton href={hrefOf('/leaderboards', { mode: 'COMMANDERS' })}>
        {t('commanders')}
      </LinkButton>
    </Page>
  );
}

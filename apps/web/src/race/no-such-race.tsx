import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { Embed } from '@/theatre/embed';
import { LinkButton } from '@/ui/button';
import { Page, Panel } from '@/ui/panel';

export function NoSuchRace(): ReactNode {
  const t = useTranslations();
  return (
    <Page narrow title={t('raceHome.missing.title')}>
      <Panel className="empty-panel">
        <Glyph name="search" size={56} />
        <p>{t('raceHome.missing.text')}</p>
        <LinkButton tone="brass" href="/race" prefetch={false}>
          {t('raceRoom.findRace')}
        </LinkButton>
      </Panel>
    </Page>
  );
}

export function NoSuchFramedRace(): ReactNode {
  return (
    <Embed>
      <NoSuchRace />
    </Embed>
  );
}

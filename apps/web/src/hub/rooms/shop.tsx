import { cosmeticOf } from '@chaosforge/content';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import { Segmented } from '@/ui/segmented';
import { TimeLeft } from '../parts';
import { useHubScreen } from '../use-hub';
import { CosmeticOffer } from './cosmetic-offer';
import { Cards, Hint, RoomDialog, type RoomProps } from './room';
import styles from './shop.module.css';

const TABS = ['weekly', 'permanent'] as const;

export function Shop({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub');
  const { shop, inTrial } = useHubScreen().hub;
  const [tab, setTab] = useState<(typeof TABS)[number]>('weekly');
  const { id, price } = shop.featured;
  const featuredKind = cosmeticOf(id)?.kind;
  return (
    <RoomDialog title={title} coin="gold">
      <Segmented
        label={title}
        value={tab}
        onChange={setTab}
        options={TABS.map((value) => ({ value, label: t(`shop.${value}`) }))}
      />
      {inTrial && <Notice tone="warn">{t('refusal.SHOP_CLOSED')}</Notice>}
      <Cards>
        {tab === 'weekly' && featuredKind && (
          <CosmeticOffer id={id} coin="gold" price={price} className={styles.featured}>
            <mark>{t('shop.featured')}</mark>
            <p>{t(`shop.shows.${featuredKind}`)}</p>
            <TimeLeft label={t('shop.leavesIn')} until={shop.rotatesAt} />
          </CosmeticOffer>
        )}
        {shop[tab].map((offer) => (
          <CosmeticOffer key={offer.id} id={offer.id} coin="gold" price={offer.price} />
        ))}
      </Cards>
      <Hint>{t('shop.about')}</Hint>
    </RoomDialog>
  );
}

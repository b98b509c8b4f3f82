import { sumOf } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { Icon } from '@/art';
import type { BattleTimeline } from '@/battle/battle-timeline';
import { meterOf } from '@/battle/meter';
import styles from './cards.module.css';

const ITEMS_MAX = 3;

/** Each kind of item's share of the squad's damage, largest first. */
function sharesOf(timeline: BattleTimeline): [string, number][] {
  const credits = meterOf(timeline, 'dealt', 'squad').flatMap(({ contributors }) => contributors);
  const total = sumOf(credits, ({ amount }) => amount);
  const shares = new Map<string, number>();
  for (const { contributor, amount } of credits) {
    if (contributor.by !== 'item' || amount === 0) continue;
    shares.set(contributor.id, (shares.get(contributor.id) ?? 0) + amount / total);
  }
  return [...shares].sort(([, one], [, other]) => other - one);
}

/** The items that did most in a battle. */
export function TopDamage({ timeline }: { readonly timeline: BattleTimeline }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const shares = useMemo(() => sharesOf(timeline).slice(0, ITEMS_MAX), [timeline]);
  if (shares.length === 0) return null;
  return (
    <p className={styles.damage}>
      <span className={styles.kicker}>{t('broadcast.damage')}</span>
      {shares.map(([id, share]) => (
        <span key={id}>
          <Icon kind="item" id={id} /> {t(`game.item.${id}.name`)}{' '}
          <b>{format.number(share, { style: 'percent' })}</b>
        </span>
      ))}
    </p>
  );
}

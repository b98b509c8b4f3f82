import { currentRuleset as rules } from '@chaosforge/content';
import { craftedSpecOf, entryWithId } from '@chaosforge/engine';
import { ticketOrbOf } from '@chaosforge/hub';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { WareCard } from '@/run-view/cards/ware-card';
import { roman, useGameText } from '@/run-view/use-game-text';
import type { Orb } from '../hub-types';
import styles from './forge.module.css';
import { PoemText } from './poem';

type OrbStats = Pick<Orb, 'base' | 'tier' | 'traits' | 'score'>;

export function useOrbName(): (orb: OrbStats) => string {
  const game = useGameText();
  return ({ base, tier }) =>
    `${game.ware(entryWithId(rules.items, base))} ${tier > 1 ? roman(tier) : ''}`.trim();
}

function useTraits(): (orb: OrbStats) => string {
  const t = useTranslations('hubText.trait');
  const format = useFormatter();
  return ({ traits }) =>
    format.list(
      traits.map((id) => t(id)),
      { type: 'conjunction', style: 'narrow' },
    );
}

/** The card that the orb will have in a trial. */
export function OrbCard({ orb }: { readonly orb: OrbStats }): ReactNode {
  const traits = useTraits()(orb);
  return (
    <div className={styles.card}>
      <WareCard rules={rules} spec={craftedSpecOf(rules, ticketOrbOf(orb))} tier={orb.tier} />
      {traits && <p className={styles.bonus}>{traits}</p>}
    </div>
  );
}

/** Its own picture, or a placeholder while that is being drawn. */
export function OrbPicture({ orb, size }: { readonly orb: Orb; readonly size: number }): ReactNode {
  if (!orb.pictureUrl) {
    return <Icon kind="item" id={orb.base} size={size} className={styles.placeholder} />;
  }
  return <img className={styles.picture} src={orb.pictureUrl} alt="" width={size} height={size} />;
}

function PoemBonus({ orb }: { readonly orb: Orb }): ReactNode {
  const t = useTranslations('hub.forge');
  return <span className={styles.bonus}>{t('bonus', { percent: orb.score.bonusPercent })}</span>;
}

/** All that tells an orb from its twins: its picture, its poem and what the poem is worth. */
export function OrbPoem({ orb }: { readonly orb: Orb }): ReactNode {
  const t = useTranslations('hub.forge');
  return (
    <>
      <OrbPicture orb={orb} size={52} />
      <PoemBonus orb={orb} /> <PoemText>{orb.poem ?? t('removed')}</PoemText>
    </>
  );
}

export function OrbLabel({
  orb,
  size = 52,
}: {
  readonly orb: Orb;
  readonly size?: number;
}): ReactNode {
  return (
    <>
      <OrbPicture orb={orb} size={size} />
      <b>{useOrbName()(orb)}</b> <small>{useTraits()(orb)}</small> <PoemBonus orb={orb} />
    </>
  );
}

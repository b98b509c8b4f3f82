import { currentRuleset as rules } from '@chaosforge/content';
import { craftedSpecOf, entryWithId, newItem, type Item } from '@chaosforge/engine';
import { ticketOrbOf } from '@chaosforge/hub';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '@/art';
import { ItemCard } from '@/run-view/cards/item-card';
import { figuresOf, plainContext } from '@/run-view/figures';
import { useGameText } from '@/run-view/use-game-text';
import { roman } from '@/run-view/roman';
import type { Orb } from '../hub-types';
import { nextChapterOf } from '../progress';
import { useHubScreen } from '../use-hub';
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

function itemOf(orb: OrbStats, bonusPercent: number): Item {
  return newItem(0, craftedSpecOf(rules, { ...ticketOrbOf(orb), bonusPercent }), orb.tier, 0);
}

/** A poem's few percent can round to nothing at a low grade, so the last chapter is shown too. */
function PoemGain({ orb, next }: { readonly orb: OrbStats; readonly next: number }): ReactNode {
  const t = useTranslations('hub.forge');
  const atkIn = (chapter: number, bonusPercent: number): number =>
    figuresOf(plainContext(rules, chapter), itemOf(orb, bonusPercent)).atk;
  return [...new Set([next, rules.chapters.length])].map((chapter) => (
    <p key={chapter}>
      {t('poemGain', {
        chapter: roman(chapter),
        plain: atkIn(chapter, 0),
        sealed: atkIn(chapter, orb.score.bonusPercent),
      })}
    </p>
  ));
}

/** The card that the orb will have in a trial of the player's next chapter. */
export function OrbCard({ orb }: { readonly orb: OrbStats }): ReactNode {
  const traits = useTraits()(orb);
  const next = nextChapterOf(useHubScreen().hub.seals, rules.chapters.length);
  const { bonusPercent } = orb.score;
  return (
    <div className={styles.card}>
      <ItemCard context={plainContext(rules, next)} item={itemOf(orb, bonusPercent)} />
      {bonusPercent > 0 && <PoemGain orb={orb} next={next} />}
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

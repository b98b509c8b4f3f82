'use client';

import { describeStyle, describeWare } from '@chaosforge/content';
import {
  POSITIONS,
  amountAt,
  durabilityMaxOf,
  durabilityOf,
  isBroken,
  promoted,
  promotionRefusal,
} from '@chaosforge/engine';
import type { Item, Member } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { WareIcon } from '@/art';
import { useFigure } from '../amounts';
import { figuresOf, type Figures, type ItemContext } from '../figures';
import { useGameText } from '../use-game-text';
import { roman } from '../roman';
import { Card, FigureList, Lines, Note, Variant, type FigureRow } from './card';
import styles from './card.module.css';
import { ElementName, Rarity, useWords } from './words';

export function useFigureRows(): (item: Item, figures: Figures) => FigureRow[] {
  const t = useTranslations('run');
  const figure = useFigure();
  return (item, { atk, attackSeconds: seconds, damagePerSecond, hp, def, upkeep }) => {
    const base = amountAt(item.spec.upkeep, item.tier);
    const [left, max] = [durabilityOf(item), durabilityMaxOf(item)];
    const gives = !item.spec.chimera;
    const values = [
      ['atk', atk > 0 && figure(atk)],
      ['spd', seconds > 0 && t('card.every', { seconds })],
      ['dps', seconds > 0 && figure(damagePerSecond)],
      ['hp', hp !== 0 && figure(hp, gives)],
      ['def', def !== 0 && figure(def, gives)],
      ['upkeep', upkeep === base ? figure(upkeep) : t('card.lowered', { upkeep, base })],
      ['durability', left !== null && max !== null && `${figure(left)} / ${figure(max)}`],
    ] as const;
    return values.flatMap(([stat, value]) =>
      value ? [{ stat, label: t(`stat.${stat}`), value }] : [],
    );
  };
}

interface ItemCardProps {
  readonly context: ItemContext;
  readonly item: Item;
  readonly holder?: Member;
  /** More notes. */
  readonly children?: ReactNode;
}

export function ItemCard({ context, item, holder, children }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const words = useWords();
  const rowsOf = useFigureRows();
  const { rules, gradePercent } = context.surroundings;
  const { spec, tier } = item;
  const figures = figuresOf(context, item, holder);
  const attack = spec.attack ?? spec.chimera?.attack;
  const battles = figures.preserved ? null : durabilityOf(item);
  const overCap = context.unsummoned.includes(item.uid);
  const unscarred = durabilityMaxOf({ ...item, scars: 0 });
  const oopartPercent = spec.origin === 'oopart' ? (holder?.spec.oopartPercent ?? 100) : 100;
  return (
    <Card
      icon={<WareIcon spec={spec} size={44} />}
      name={`${game.ware(spec)} ${tier > 1 ? roman(tier) : ''}`}
      kind={
        <>
          <Rarity spec={spec} />
          <span>{game.word(`origin.${spec.origin}`)}</span>
          {figures.element && <ElementName element={figures.element} />}
        </>
      }
    >
      {isBroken(item) && (
        <Note warning>
          {t('broken')} {t('scarring')}
        </Note>
      )}
      {overCap && <Note warning>{t('overCap', { count: rules.battle.chimerasMax })}</Note>}
      {item.undercharged && (
        <Note warning>{t('undercharged', { percent: rules.gear.underchargedPercent })}</Note>
      )}
      {spec.chimera && !overCap && (
        <Note>{t('summons', { chimera: game.word(`chimera.${spec.id}.name`) })}</Note>
      )}
      <FigureList rows={rowsOf(item, figures)} />
      <Lines
        lines={[
          ...describeWare(rules, spec, tier).map(game.say),
          ...item.fittings.map((fitting) => `${game.ware(fitting.spec)} ${roman(fitting.tier)}`),
        ]}
      />
      <ul className={styles.tags}>
        {spec.tags.map((tag) => (
          <li key={tag}>{game.word(`tag.${tag}`)}</li>
        ))}
        {item.marks.map((mark) => (
          <li key={mark}>{game.word(`mark.${mark}`)}</li>
        ))}
      </ul>
      <div>
        {attack && (
          <Note>
            {game.say(describeStyle(attack.style, spec.frame))} · {game.word(`aim.${attack.aim}`)}
          </Note>
        )}
        {spec.synergyTags.length > 0 && (
          <Note>{t('likes', { tags: words(spec.synergyTags, (id) => `tag.${id}`) })}</Note>
        )}
        {spec.positions.length < POSITIONS.length && (
          <Note>
            {t('users', { positions: words(spec.positions, (id) => `position.${id}.name`) })}
          </Note>
        )}
        {battles === null && <Note>{t('neverWears')}</Note>}
        {!!battles && (
          <Note warning={battles === 1}>
            {t('breaksIn', { battles })} {battles === 1 && t('scarring')}
          </Note>
        )}
        {item.scars > 0 && unscarred !== null && (
          <Note>{t('scars', { scars: item.scars, durability: unscarred })}</Note>
        )}
        {oopartPercent !== 100 && <Note>{t('magnum', { percent: oopartPercent })}</Note>}
        {gradePercent !== 100 && <Note>{t('grade', { percent: gradePercent })}</Note>}
        {children}
      </div>
      <Variants context={context} item={item} holder={holder} />
    </Card>
  );
}

/** How the item would change after a merge and, if it is packed, with undercharge toggled. */
function Variants({ context, item, holder }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const rowsOf = useFigureRows();
  const linesOf = (variant: Item): string[] => [
    ...rowsOf(variant, figuresOf(context, variant, holder)).map(
      ({ label, value }) => `${label} ${value}`,
    ),
    ...describeWare(context.surroundings.rules, variant.spec, variant.tier).map(game.say),
  ];
  const now = linesOf(item);
  const merged = promotionRefusal(item) ? null : promoted(item);
  const { undercharged } = item;
  return (
    <>
      {merged && (
        <Variant
          label={t('nextTier', { tier: roman(merged.tier) })}
          lines={linesOf(merged)}
          now={now}
        />
      )}
      {holder && (
        <Variant
          label={t(undercharged ? 'ifCharged' : 'ifUndercharged')}
          lines={linesOf({ ...item, undercharged: !undercharged })}
          now={now}
        />
      )}
    </>
  );
}

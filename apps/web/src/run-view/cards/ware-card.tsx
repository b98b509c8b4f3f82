'use client';

import { describeStyle, describeWare } from '@chaosforge/content';
import {
  POSITIONS,
  amountAt,
  durabilityMaxOf,
  durabilityOf,
  isBroken,
  isFixed,
  isItem,
  newGoods,
  promoted,
  promotionRefusal,
  saleValueOf,
} from '@chaosforge/engine';
import type { Goods, Item, Member, Ruleset, RunState, Tier, WareSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { WareIcon } from '@/art';
import { useFigure } from '../amounts';
import {
  figuresOf,
  holderOf,
  plainSetting,
  settingOf,
  type Figures,
  type Setting,
} from '../figures';
import { unsummonedOf } from '../threats';
import { roman, useGameText } from '../use-game-text';
import { Card, FigureList, Lines, Note, Variant, type FigureRow } from './card';
import styles from './card.module.css';
import { FittingCard } from './fitting-card';
import { ElementName, Rarity, useWords } from './words';

/** A ware's card from its spec alone. */
export function WareCard(props: {
  readonly rules: Ruleset;
  readonly spec: WareSpec;
  readonly tier?: Tier;
}): ReactNode {
  const goods = newGoods(0, props.spec, props.tier ?? 1, 0);
  if (!isItem(goods)) return <FittingCard rules={props.rules} fitting={goods} />;
  return <ItemCard setting={plainSetting(props.rules)} item={goods} />;
}

interface GoodsCardProps {
  readonly state: RunState;
  readonly goods: Goods;
}

/** The card of goods in a run, with the final numbers of where they lie. */
export function GoodsCard({ state, goods }: GoodsCardProps): ReactNode {
  const sale = <SaleNote state={state} goods={goods} />;
  if (!isItem(goods))
    return (
      <FittingCard rules={state.rules} fitting={goods}>
        {sale}
      </FittingCard>
    );
  const overCap = unsummonedOf(state).some(({ uid }) => uid === goods.uid);
  return (
    <ItemCard
      setting={settingOf(state)}
      item={goods}
      holder={holderOf(state, goods.uid)}
      overCap={overCap}
    >
      {sale}
    </ItemCard>
  );
}

/** What a sale would bring, and why if that is less than the shop's usual share. */
function SaleNote({ state, goods }: GoodsCardProps): ReactNode {
  const t = useTranslations('run.card');
  if (isFixed(state, goods)) return null;
  const ochl = saleValueOf(state, goods);
  const capped = ochl < saleValueOf(state, { ...goods, paid: Infinity });
  return (
    <Note>
      {t(capped ? 'saleCapped' : 'sale', { ochl })}{' '}
      {isItem(goods) && goods.fittings.length > 0 && t('saleFittings')}
    </Note>
  );
}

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
  readonly setting: Setting;
  readonly item: Item;
  readonly holder?: Member;
  /** An orb that comes after the squad's last chimera. */
  readonly overCap?: boolean;
  /** More notes. */
  readonly children?: ReactNode;
}

function ItemCard({ setting, item, holder, overCap, children }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const words = useWords();
  const rowsOf = useFigureRows();
  const { rules, gradePercent } = setting.surroundings;
  const { spec, tier } = item;
  const figures = figuresOf(setting, item, holder);
  const attack = spec.attack ?? spec.chimera?.attack;
  const battles = figures.preserved ? null : durabilityOf(item);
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
          <Note>{t('likes', { tags: words('tag', spec.synergyTags) })}</Note>
        )}
        {spec.positions.length < POSITIONS.length && (
          <Note>{t('users', { positions: words('position', spec.positions, '.name') })}</Note>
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
      <Variants setting={setting} item={item} holder={holder} />
    </Card>
  );
}

/** The item after a merge, and where it lies in a satchel, at its other charge. */
function Variants({ setting, item, holder }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const rowsOf = useFigureRows();
  const linesOf = (variant: Item): string[] => [
    ...rowsOf(variant, figuresOf(setting, variant, holder)).map(
      ({ label, value }) => `${label} ${value}`,
    ),
    ...describeWare(setting.surroundings.rules, variant.spec, variant.tier).map(game.say),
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

'use client';

import { describeWare } from '@chaosforge/content';
import {
  POSITIONS,
  amountAt,
  durabilityMaxOf,
  durabilityOf,
  isBroken,
  isItem,
  entryAt,
  newGoods,
  promoted,
  promotionRefusal,
} from '@chaosforge/engine';
import type {
  Element,
  Fitting,
  Goods,
  Item,
  Member,
  Ruleset,
  RunState,
  Tier,
  WareSpec,
} from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon, RARITY_COLOURS, WareIcon } from '@/art';
import { useFigure } from '../amounts';
import {
  figuresOf,
  holderOf,
  plainSetting,
  settingOf,
  type Figures,
  type Setting,
} from '../figures';
import { roman, useGameText } from '../use-game-text';
import { Card, FigureList, Lines, Note, type FigureRow } from './card';
import styles from './card.module.css';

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

/** The card of goods in a run, with the final numbers of where they lie. */
export function GoodsCard({
  state,
  goods,
}: {
  readonly state: RunState;
  readonly goods: Goods;
}): ReactNode {
  if (!isItem(goods)) return <FittingCard rules={state.rules} fitting={goods} />;
  return <ItemCard setting={settingOf(state)} item={goods} holder={holderOf(state, goods.uid)} />;
}

export function ElementName({ element }: { readonly element: Element }): ReactNode {
  const game = useGameText();
  return (
    <span>
      <Icon kind="element" id={element} size="1.2em" /> {game.word(`element.${element}`)}
    </span>
  );
}

function Rarity({ spec }: { readonly spec: WareSpec }): ReactNode {
  const game = useGameText();
  return (
    <span style={{ color: RARITY_COLOURS[spec.rarity] }}>{game.word(`rarity.${spec.rarity}`)}</span>
  );
}

function useWords(): (group: string, ids: readonly string[], suffix?: string) => string {
  const game = useGameText();
  const format = useFormatter();
  return (group, ids, suffix = '') =>
    format.list(
      ids.map((id) => game.word(`${group}.${id}${suffix}`)),
      { type: 'disjunction' },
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
}

function ItemCard({ setting, item, holder }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const words = useWords();
  const rowsOf = useFigureRows();
  const { rules } = setting.surroundings;
  const { spec, tier } = item;
  const figures = figuresOf(setting, item, holder);
  const attack = spec.attack ?? spec.chimera?.attack;
  const battles = figures.preserved ? null : durabilityOf(item);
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
      {isBroken(item) && <Note warning>{t('broken')}</Note>}
      {item.undercharged && (
        <Note warning>{t('undercharged', { percent: rules.gear.underchargedPercent })}</Note>
      )}
      {spec.chimera && (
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
            {game.word(`style.${attack.style}`)} · {game.word(`aim.${attack.aim}`)}
          </Note>
        )}
        {spec.synergyTags.length > 0 && (
          <Note>{t('likes', { tags: words('tag', spec.synergyTags) })}</Note>
        )}
        {spec.positions.length < POSITIONS.length && (
          <Note>{t('users', { positions: words('position', spec.positions, '.name') })}</Note>
        )}
        {battles === null && <Note>{t('neverWears')}</Note>}
        {!!battles && <Note warning={battles === 1}>{t('breaksIn', { battles })}</Note>}
      </div>
      {!promotionRefusal(item) && <NextTier setting={setting} item={item} holder={holder} />}
    </Card>
  );
}

/** Only what a merge would change. */
function NextTier({ setting, item, holder }: ItemCardProps): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const rowsOf = useFigureRows();
  const linesOf = (tiered: Item): string[] => [
    ...rowsOf({ ...tiered, wear: 0 }, figuresOf(setting, tiered, holder)).map(
      ({ label, value }) => `${label} ${value}`,
    ),
    ...describeWare(setting.surroundings.rules, tiered.spec, tiered.tier).map(game.say),
  ];
  const next = promoted(item);
  const now = linesOf(item);
  return (
    <p className={styles.next}>
      <b>{t('nextTier', { tier: roman(next.tier) })}</b>{' '}
      {linesOf(next)
        .filter((line) => !now.includes(line))
        .join(' · ')}
    </p>
  );
}

function FittingCard({
  rules,
  fitting,
}: {
  readonly rules: Ruleset;
  readonly fitting: Fitting;
}): ReactNode {
  const t = useTranslations('run.card');
  const game = useGameText();
  const words = useWords();
  const { spec, tier } = fitting;
  return (
    <Card
      icon={<WareIcon spec={spec} size={44} />}
      name={game.ware(spec)}
      kind={
        <>
          <Rarity spec={spec} />
          <span>{t(spec.kind)}</span>
          <span>{t('level', { level: tier })}</span>
        </>
      }
    >
      <Lines lines={describeWare(rules, spec, tier).map(game.say)} />
      {spec.kind === 'part' ? (
        <Note>
          {t('partFits', {
            socket: game.word(`socket.${spec.socket}`),
            classes: words('weaponClass', spec.fits),
          })}
        </Note>
      ) : (
        <>
          <Note>
            {t('moduleFits', {
              gear: words('tag', spec.fits),
              cost: entryAt(spec.costs, tier - 1),
            })}
          </Note>
          {spec.marks.length > 0 && (
            <Note>{t('moduleMarks', { marks: words('mark', spec.marks) })}</Note>
          )}
        </>
      )}
    </Card>
  );
}

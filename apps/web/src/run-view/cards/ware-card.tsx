'use client';

import { isFixed, isItem, newGoods, saleValueOf } from '@chaosforge/engine';
import type { Goods, Ruleset, RunState, Tier, WareSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { holderOf, plainContext, itemContextOf } from '../figures';
import { Note } from './card';
import { FittingCard } from './fitting-card';
import { ItemCard } from './item-card';

/** A ware's card from its spec alone. */
export function WareCard(props: {
  readonly rules: Ruleset;
  readonly spec: WareSpec;
  readonly tier?: Tier;
}): ReactNode {
  const goods = newGoods(0, props.spec, props.tier ?? 1, 0);
  if (!isItem(goods)) return <FittingCard rules={props.rules} fitting={goods} />;
  return <ItemCard context={plainContext(props.rules)} item={goods} />;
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
  return (
    <ItemCard context={itemContextOf(state)} item={goods} holder={holderOf(state, goods.uid)}>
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

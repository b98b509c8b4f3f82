import { goodsOf, isItem, mergeRefusal, newGoods, priceOf, rerollCostOf } from '@chaosforge/engine';
import type { Offer, RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, RARITY_COLOURS } from '@/art';
import { Button } from '@/ui/button';
import { Ochl } from '../amounts';
import { afterPaying } from '../consequences';
import { useControls } from '../controls';
import { ScoreChange } from '../score-change';
import { useGameText } from '../use-game-text';
import styles from './shop.module.css';
import { Badges, Thumbnail, WareButton } from './ware-button';

export function ShopView({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('table.shop');
  const controls = useControls();
  const holding = controls?.holding;
  const cost = rerollCostOf(state);
  return (
    <section className={styles.shop} aria-label={t('title')} data-drop="shop" data-region="shop">
      <ul className={styles.offers} data-many={state.offers.length > 6 ? '' : undefined}>
        {state.offers.map((offer, place) => (
          <li key={place} data-offer={place}>
            {offer ? (
              <OfferView state={state} offer={offer} place={place} />
            ) : (
              <span className={styles.sold}>{t('sold')}</span>
            )}
          </li>
        ))}
        {controls && (
          <li className={styles.reroll}>
            <Button aria-keyshortcuts="D" onClick={() => controls.play({ type: 'reroll' })}>
              <Glyph name="reroll" size={26} />
              {t('reroll')}
              <Ochl amount={cost} short={cost > state.reserve} />
              <ScoreChange before={state} after={afterPaying(state, cost)} />
            </Button>
          </li>
        )}
      </ul>
      {holding?.dragging && holding.saleValue !== null && (
        <p className={styles.sell}>
          <Glyph name="sell" /> {t('dropToSell')} <Ochl amount={holding.saleValue} />
          <ScoreChange before={state} after={holding.preview} />
        </p>
      )}
    </section>
  );
}

function OfferView({
  state,
  offer,
  place,
}: {
  readonly state: RunState;
  readonly offer: Offer;
  readonly place: number;
}): ReactNode {
  const t = useTranslations('table.shop');
  const game = useGameText();
  const controls = useControls();
  const { spec, tier, locked } = offer;
  const price = priceOf(state, offer);
  const goods = newGoods(state.nextUid, spec, tier, price);
  const twinOwned =
    isItem(goods) && goodsOf(state).some((owned) => isItem(owned) && !mergeRefusal(goods, owned));
  return (
    <>
      <WareButton
        state={state}
        goods={goods}
        source={{ offer: place }}
        detail={t(twinOwned ? 'priceOfTwin' : 'price', { price })}
        placement="bottom"
        className={clsx(styles.offer, locked && styles.locked)}
        style={{ '--rarity': RARITY_COLOURS[spec.rarity] }}
      >
        <span className={clsx(styles.art, price > state.reserve && styles.unaffordable)}>
          <Thumbnail spec={spec} />
          <Badges goods={goods} />
        </span>
        <span className={styles.name}>{game.ware(spec)}</span>
        <Ochl amount={price} short={price > state.reserve} />
        {twinOwned && <Glyph name="merge" className={styles.twin} />}
      </WareButton>
      {controls ? (
        <button
          type="button"
          className={styles.lock}
          aria-label={t('lock', { name: game.ware(spec) })}
          title={t('lockHint')}
          aria-pressed={locked}
          onClick={() => controls.play({ type: 'lock', offer: place, locked: !locked })}
        >
          <Glyph name={locked ? 'lock' : 'unlock'} />
        </button>
      ) : (
        locked && <Glyph name="lock" className={styles.twin} label={t('lockHint')} />
      )}
    </>
  );
}

import { durabilityMaxOf, durabilityOf, footprintOf, isBroken, isItem } from '@chaosforge/engine';
import type { Goods, RunState, WareSpec } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Glyph, ItemArt, WareIcon } from '@/art';
import { TipButton } from '@/ui/tip-button';
import { GoodsCard } from '../cards/ware-card';
import { sameSource, useControls, usePointer, type GoodsSource } from '../controls';
import { useGameText } from '../use-game-text';
import { roman } from '../roman';
import styles from './ware.module.css';

interface WareButtonProps extends Omit<ComponentProps<typeof TipButton>, 'tip'> {
  readonly state: RunState;
  readonly goods: Goods;
  readonly source: GoodsSource;
  /** What a screen reader should say after the name. */
  readonly detail?: string;
}

/** Goods anywhere on the table: they show their card, and a player can take hold of them. */
export function WareButton({
  state,
  goods,
  source,
  detail,
  className,
  ...rest
}: WareButtonProps): ReactNode {
  const t = useTranslations('run');
  const game = useGameText();
  const controls = useControls();
  const holding = controls?.holding;
  const held = sameSource(holding?.source, source);
  const pointed = usePointer()?.goods.some((one) => sameSource(one, source));
  const owned = 'uid' in source;
  const label = [
    game.ware(goods.spec),
    goods.tier > 1 && t('tier', { tier: goods.tier }),
    isItem(goods) && isBroken(goods) && t('broken'),
    detail,
  ];
  return (
    <TipButton
      tip={holding ? null : <GoodsCard state={state} goods={goods} />}
      className={clsx(
        styles.ware,
        controls && styles.movable,
        held && (holding?.dragging ? styles.lifted : styles.held),
        owned && holding?.neighbours.includes(goods.uid) && styles.neighbour,
        owned && holding?.partners.includes(goods.uid) && styles.partner,
        pointed && !held && styles.pointed,
        className,
      )}
      aria-label={label.filter(Boolean).join(', ')}
      data-pointed={pointed || undefined}
      data-ware={owned ? goods.uid : undefined}
      {...(controls && {
        'aria-pressed': held,
        onPointerDown: (event) => controls.press(source, event),
        onClick: () => controls.pick(source),
      })}
      {...rest}
    />
  );
}

/** A ware in its shape, as large as a square box of `--box` allows, up to `--cell-max` a cell. */
export function Thumbnail({
  spec,
  broken,
}: {
  readonly spec: WareSpec;
  readonly broken?: boolean;
}): ReactNode {
  const { width, height } = footprintOf(spec.kind === 'item' ? spec.shape : ONE_CELL);
  const size = { '--width': width, '--height': height };
  return (
    <span className={styles.thumbnail} style={size} data-art>
      {spec.kind === 'item' ? (
        <ItemArt spec={spec} broken={broken} />
      ) : (
        <WareIcon spec={spec} size="100%" />
      )}
    </span>
  );
}

const ONE_CELL = ['#'];

/** Goods with their badges, at the size of a row in a list. */
export function RowPicture({ goods }: { readonly goods: Goods }): ReactNode {
  return (
    <span className={styles.rowPicture}>
      <Thumbnail spec={goods.spec} broken={isItem(goods) && isBroken(goods)} />
      <Badges goods={goods} />
    </span>
  );
}

/** Tier, wear and the like, over the corner of its parent. */
export function Badges({
  goods,
  targeted,
}: {
  readonly goods: Goods;
  readonly targeted?: boolean;
}): ReactNode {
  const item = isItem(goods) ? goods : null;
  const [left, max] = item ? [durabilityOf(item), durabilityMaxOf(item)] : [null, null];
  return (
    <span className={styles.badges} aria-hidden>
      {targeted && <Glyph name="boss" className={styles.targeted} />}
      {item?.undercharged && <Glyph name="undercharge" />}
      {!!item?.fittings.length && <Glyph name="module" />}
      {goods.tier > 1 && <b className={styles.tier}>{roman(goods.tier)}</b>}
      {left !== null && max !== null && left < max && (
        <span className={clsx(styles.wear, left <= 1 && styles.failing)}>
          {Array.from({ length: max }, (_, pip) => (
            <i key={pip} className={pip < left ? styles.intact : undefined} />
          ))}
        </span>
      )}
    </span>
  );
}

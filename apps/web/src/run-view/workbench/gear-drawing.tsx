import { describeWare } from '@chaosforge/content';
import { moduleLoadOf, type Fitting } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph, WareIcon } from '@/art';
import { TipButton } from '@/ui/tip-button';
import { FigureList, Lines } from '../cards/card';
import { useFigureRows } from '../cards/item-card';
import { GoodsCard } from '../cards/ware-card';
import { figuresOf, holderOf, itemContextOf } from '../figures';
import { useGameText } from '../use-game-text';
import { roman } from '../roman';
import type { GearContext, Filter } from './inventory';
import styles from './gear-drawing.module.css';

interface GearDrawingProps extends Omit<GearContext, 'onAction'> {
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

/** The gear with its sockets and module slots, its load, and what it all adds up to. */
export function GearDrawing({ state, gear, filter, onFilter }: GearDrawingProps): ReactNode {
  const t = useTranslations('bench');
  const game = useGameText();
  const rowsOf = useFigureRows();
  const { rules } = state;
  const { frame } = gear.spec;
  const { slots, cost, capacity } = moduleLoadOf(rules, gear);
  const modules = gear.fittings.filter(({ spec }) => spec.kind === 'module');

  function slot(
    key: string | number,
    name: string,
    held: Fitting | undefined,
    wanted: NonNullable<Filter>,
  ): ReactNode {
    const active = JSON.stringify(filter) === JSON.stringify(wanted);
    return (
      <TipButton
        key={key}
        className={clsx(styles.slot, !held && styles.empty)}
        tip={held ? <GoodsCard state={state} goods={held} /> : null}
        aria-label={held ? `${name}: ${game.ware(held.spec)}` : t('emptySlot', { slot: name })}
        {...(!held && { 'aria-pressed': active, onClick: () => onFilter(active ? null : wanted) })}
      >
        <span>{held ? <WareIcon spec={held.spec} size={34} /> : <Glyph name="plus" />}</span>
        {name}
      </TipButton>
    );
  }

  return (
    <div className={styles.drawing}>
      <h3>
        {game.ware(gear.spec)} {roman(gear.tier)}
      </h3>
      <p className={styles.classes}>
        {frame
          ? frame.classes.map((name) => game.word(`weaponClass.${name}`)).join(' › ')
          : t('noSockets')}
      </p>
      <div className={styles.plan}>
        <WareIcon spec={gear.spec} size={150} />
        <div className={styles.sockets}>
          {frame?.sockets.map((socket) =>
            slot(
              socket,
              game.word(`socket.${socket}`),
              gear.fittings.find(({ spec }) => spec.kind === 'part' && spec.socket === socket),
              { socket },
            ),
          )}
        </div>
      </div>
      <div className={styles.modules}>
        {Array.from({ length: slots }, (_, index) =>
          slot(index, t('module'), modules[index], 'module'),
        )}
      </div>
      <div className={styles.load}>
        <span>{t('load', { cost, capacity })}</span>
        <span
          role="meter"
          aria-label={t('cost')}
          aria-valuenow={cost}
          aria-valuemin={0}
          aria-valuemax={capacity}
          className={styles.bar}
        >
          {Array.from({ length: capacity }, (_, point) => (
            <i key={point} className={point < cost ? styles.spent : undefined} />
          ))}
        </span>
      </div>
      <FigureList
        rows={rowsOf(gear, figuresOf(itemContextOf(state), gear, holderOf(state, gear.uid)))}
      />
      <Lines
        lines={[gear, ...gear.fittings]
          .flatMap(({ spec, tier }) => describeWare(rules, spec, tier))
          .map(game.say)}
      />
    </div>
  );
}

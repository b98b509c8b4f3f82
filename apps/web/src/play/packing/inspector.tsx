import { isItem, priceOf, type Goods, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { GoodsCard, Ochl, useGameText } from '@/run-view';
import { useControls } from '@/run-view/controls';
import { useMemberName } from '@/run-view/use-member-name';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import { displacedAt, dropOf, partnersOf, spotOf, type Hand } from './hand';
import type { HandStore } from './hand-store';
import styles from './inspector.module.css';
import { goesOnBench, optionsFor } from './options';

interface InspectorProps {
  readonly state: RunState;
  readonly store: HandStore;
  readonly hand: Hand;
  readonly held: Goods;
  readonly onBench: () => void;
}

/** The thing in hand: its numbers where it points, and all that can be done with it. */
export function Inspector(props: InspectorProps): ReactNode {
  const { state, store, hand, held } = props;
  const t = useTranslations('play');
  const game = useGameText();
  const format = useFormatter();
  const nameOf = useMemberName(state);
  const preview = useControls()?.holding?.preview;
  const spot = hand.aim?.at === 'spot' ? hand.aim.spot : null;
  const displaced = spot && isItem(held) ? displacedAt(state, held, spot) : [];
  return (
    <section
      className={clsx(styles.inspector, hand.dragging && styles.dragging)}
      aria-label={t('inHand')}
    >
      {!hand.dragging && <Options {...props} />}
      <div
        className={styles.card}
        tabIndex={hand.dragging ? undefined : 0}
        role="group"
        aria-label={game.ware(held.spec)}
      >
        <GoodsCard state={preview ?? state} goods={held} />
        <p className={styles.displaces} role="status">
          <span className="visually-hidden">
            {spot &&
              t('aimedAt', { member: nameOf(spot.member), column: spot.x + 1, row: spot.y + 1 })}
          </span>
          {displaced.length > 0 &&
            t('displaces', { items: format.list(displaced.map(({ spec }) => game.ware(spec))) })}
        </p>
      </div>
      {!hand.dragging && (
        <Button
          tone="quiet"
          size="small"
          className={styles.close}
          aria-label={t('letGo')}
          onClick={store.release}
        >
          <Glyph name="cross" />
        </Button>
      )}
    </section>
  );
}

function Options({ state, store, hand, held, onBench }: InspectorProps): ReactNode {
  const t = useTranslations('play.option');
  const game = useGameText();
  const nameOf = useMemberName(state);
  const first = useRef<HTMLDivElement>(null);
  const { grip } = hand;
  const options = optionsFor(state, grip, held);
  const partners = partnersOf(state, grip);
  const [partner] = partners;
  const joining = !isItem(held) ? 'attach' : held.spec.origin === 'oopart' ? 'fuse' : 'merge';
  const join = ({ uid }: Goods): void => store.drop({ at: 'partner', uid });

  // Enter then puts it down, and Tab goes through the other things to do.
  useEffect(() => {
    first.current?.querySelector('button')?.focus({ preventScroll: true });
    document.querySelector('[data-region=squad]')?.scrollIntoView({ block: 'nearest' });
  }, [grip]);
  useKeys({
    ...Object.fromEntries(
      options.flatMap(({ key, actions }) => (key ? [[key, () => store.play(actions)]] : [])),
    ),
    m: partner && (() => join(partner)),
  });

  return (
    <div className={styles.options} ref={first}>
      {'offer' in grip ? (
        <Button size="small" tone="brass" onClick={() => store.drop()}>
          {t('buy')} <Ochl amount={priceOf(state, held)} />
        </Button>
      ) : (
        <Button size="small" tone="brass" onClick={() => store.drop()}>
          {t(dropOf(state, hand).length > 0 ? 'place' : 'keep')}
        </Button>
      )}
      {isItem(held) && (
        <Button size="small" aria-keyshortcuts="R" data-repeatable onClick={store.rotate}>
          <Glyph name="rotate" /> {t('rotate')} <Key name="r" />
        </Button>
      )}
      {partners.map((goods) => {
        const member = spotOf(state, goods.uid)?.member;
        const owner = member === undefined ? t('stash') : nameOf(member);
        return (
          <Button key={goods.uid} size="small" className={styles.join} onClick={() => join(goods)}>
            <Glyph name={joining === 'attach' ? 'part' : joining} />
            {t(joining, { owner, name: game.ware(goods.spec) })}
            {goods === partner && <Key name="m" />}
          </Button>
        );
      })}
      {options.map(({ name, glyph, key, ochl, actions }) => (
        <Button key={name} size="small" aria-keyshortcuts={key} onClick={() => store.play(actions)}>
          <Glyph name={glyph} /> {t(name)}
          {ochl !== undefined && <Ochl amount={ochl} />}
          {key && <Key name={key} />}
        </Button>
      ))}
      {goesOnBench(state, grip, held) && (
        <Button size="small" onClick={onBench}>
          <Glyph name="workbench" /> {t('workbench')}
        </Button>
      )}
    </div>
  );
}

function Key({ name }: { readonly name: string }): ReactNode {
  return <kbd aria-hidden>{name.toUpperCase()}</kbd>;
}

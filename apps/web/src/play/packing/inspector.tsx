import { isItem, priceOf, type Goods, type RunState } from '@chaosforge/engine';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { GoodsCard, Ochl, useGameText } from '@/run-view';
import { Note } from '@/run-view/cards/card';
import { dryRun } from '@/run-view/consequences';
import { useControls } from '@/run-view/controls';
import { ScoreChange } from '@/run-view/score-change';
import { useMemberName } from '@/run-view/use-member-name';
import { Button } from '@/ui/button';
import { useKeys } from '@/ui/use-keys';
import { Destination } from './destination';
import { dropOf, partnersOf, spotOf, type Hand } from './hand';
import type { HandStore } from './hand-store';
import styles from './inspector.module.css';
import { OptionOutcome } from './option-outcome';
import { goesOnBench, optionsFor } from './options';
import { PartnerDialog } from './partner-dialog';

interface InspectorProps {
  readonly state: RunState;
  readonly store: HandStore;
  readonly hand: Hand;
  readonly held: Goods;
  readonly onBench: () => void;
}

/** The held goods: their numbers at the aimed spot, and all that can be done with them. */
export function Inspector(props: InspectorProps): ReactNode {
  const { state, store, hand, held } = props;
  const t = useTranslations();
  const game = useGameText();
  const preview = useControls()?.holding?.preview;
  useSatchelInView(hand);
  return (
    <section
      className={clsx(styles.inspector, hand.dragging && styles.dragging)}
      aria-label={t('play.inHand')}
    >
      {!hand.dragging && <Options {...props} />}
      <div
        className={styles.card}
        tabIndex={hand.dragging ? undefined : 0}
        role="group"
        aria-label={game.ware(held.spec)}
      >
        <GoodsCard state={preview ?? state} goods={held} />
        {'offer' in hand.source && <Note>{t('table.shop.lockHint')}</Note>}
      </div>
      <Destination state={state} hand={hand} held={held} />
      {!hand.dragging && (
        <Button
          tone="quiet"
          size="small"
          className={styles.close}
          aria-label={t('play.letGo')}
          onClick={store.release}
        >
          <Glyph name="cross" />
        </Button>
      )}
    </section>
  );
}

/** Scrolls the squad clear of the sheet, or where not all of it fits, the satchel that is aimed at. */
function useSatchelInView({ source, aim, dragging }: Hand): void {
  const member = aim?.at === 'spot' ? aim.spot.member : undefined;
  useEffect(() => {
    if (dragging) return;
    const satchel =
      member === undefined ? '[data-drop=satchel]' : `[data-drop=satchel][data-member="${member}"]`;
    for (const part of ['[data-region=squad] > *', satchel]) {
      document.querySelector(part)?.scrollIntoView({ block: 'nearest' });
    }
  }, [source, member, dragging]);
}

function Options({ state, store, hand, held, onBench }: InspectorProps): ReactNode {
  const t = useTranslations('play.option');
  const chooseText = useTranslations('play.choose');
  const game = useGameText();
  const nameOf = useMemberName(state);
  const first = useRef<HTMLDivElement>(null);
  const { source } = hand;
  const options = optionsFor(state, source, held);
  const partners = partnersOf(state, source);
  const [partner] = partners;
  const joining = !isItem(held) ? 'attach' : held.spec.origin === 'oopart' ? 'fuse' : 'merge';
  const join = ({ uid }: Goods): void => store.drop({ at: 'partner', uid });
  const [choosing, setChoosing] = useState(false);
  // A merge asks before it acts. A fitting does not, so even its only partner is shown first.
  const listed = partners.length > 1 || joining === 'attach';
  const chooseOrJoin = partner && (() => (listed ? setChoosing(true) : join(partner)));
  const holder = partner && spotOf(state, partner.uid)?.member;
  const owner = holder === undefined ? t('stash') : nameOf(holder);

  // Enter then puts it down, and Tab goes through the other things to do.
  useEffect(() => {
    first.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [source]);
  useKeys({
    ...Object.fromEntries(
      options.flatMap(({ key, actions }) => (key ? [[key, () => store.play(actions)]] : [])),
    ),
    m: chooseOrJoin,
  });

  return (
    <div className={styles.options} ref={first}>
      {'offer' in source ? (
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
      {partner && (
        <Button size="small" className={styles.join} aria-keyshortcuts="M" onClick={chooseOrJoin}>
          <Glyph name={joining === 'attach' ? 'part' : joining} />
          {listed ? chooseText(joining) : t(joining, { owner, name: game.ware(partner.spec) })}
          <Key name="m" />
        </Button>
      )}
      {options.map(({ name, glyph, key, ochl, actions }) => (
        <Button key={name} size="small" aria-keyshortcuts={key} onClick={() => store.play(actions)}>
          <Glyph name={glyph} />
          <span>
            {t(name)}{' '}
            {'uid' in source && <ScoreChange before={state} after={dryRun(state, actions).state} />}{' '}
            <small>
              {ochl !== undefined && <Ochl amount={ochl} />}
              <OptionOutcome state={state} held={held} actions={actions} />
            </small>
          </span>
          {key && <Key name={key} />}
        </Button>
      ))}
      {goesOnBench(state, source, held) && (
        <Button size="small" onClick={onBench}>
          <Glyph name="workbench" /> {t('workbench')}
        </Button>
      )}
      {choosing && (
        <PartnerDialog
          title={`${game.ware(held.spec)} · ${chooseText(joining)}`}
          state={state}
          source={source}
          partners={partners}
          onChoose={join}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

function Key({ name }: { readonly name: string }): ReactNode {
  return <kbd aria-hidden>{name.toUpperCase()}</kbd>;
}

import type { Action } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, type ReactNode } from 'react';
// Not the lazy one: a run must be able to go on when no more script can be fetched.
import { BattlePanel } from '@/battle/panel';
import { playCue, type Cue } from '@/battle/sound';
import { BlessingView, useGameText } from '@/run-view';
import { Hud } from '@/run-view/table/hud';
import { RunBackground } from '@/run-view/table/table';
import { useRunName } from '@/run-view/use-run-name';
import { useToast } from '@/ui/toast';
import { EndScreen } from './end-screen';
import { SyncNotices, BlessingOutcome, Resumed } from './notices';
import { PackingScreen } from './packing/packing-screen';
import styles from './play.module.css';
import { RunMenu } from './run-menu';
import type { Progress } from './run/progress';
import type { CloseReason, RunStore } from './run/run-store';
import { useRun } from './run/use-run';

const CUES: Partial<Record<Action['type'], Cue>> = {
  buy: 'buy',
  buyCell: 'buy',
  reroll: 'buy',
  repair: 'buy',
  replace: 'buy',
  sell: 'sell',
  buyMerge: 'merge',
  merge: 'merge',
  promote: 'merge',
  fuse: 'merge',
  upgrade: 'merge',
  bless: 'bless',
};

interface RunScreenProps {
  readonly store: RunStore;
  /** Whether the player asked for a new run, and was given this open one. */
  readonly resumed?: boolean;
  readonly onLeave: () => void;
  /** Called with a new run that is to take this one's place on the screen. */
  readonly onEnter: (run: Progress) => void;
  readonly onClosed: (why: CloseReason) => void;
}

/** A run, from its first shop to its verdict. */
export function RunScreen({
  store,
  resumed,
  onLeave,
  onEnter,
  onClosed,
}: RunScreenProps): ReactNode {
  const t = useTranslations();
  const game = useGameText();
  const router = useRouter();
  const run = useRun(store, onClosed);
  const name = useRunName()(run.progress.save.ticket);
  const { toast, say } = useToast();
  const { save, state, lastDraw } = run.progress;
  const [drawsAtFirst] = useState(save.keys.length);
  const battle = !save.seen && lastDraw?.action.type === 'fight' ? lastDraw : null;
  const showing = battle ? 'battle' : state.phase;

  function play(actions: readonly Action[]): boolean {
    if (save.pending) {
      if (run.sync?.failure) say(t('play.waiting'));
      return false;
    }
    const refusal = run.play(actions);
    if (refusal) say(refusal === 'outdated' ? t('play.caughtUp') : game.word(`refusal.${refusal}`));
    playCue(refusal ? 'refuse' : ((actions[0] && CUES[actions[0].type]) ?? 'place'));
    return !refusal;
  }

  // Each screen starts scrolled to its top, with the focus there.
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) top.current?.focus({ preventScroll: true });
  }, [showing]);

  function toHub(): void {
    // The open menu added a history entry, so the hub replaces that one.
    router.replace('/hub');
  }

  const menu = (
    <RunMenu
      progress={run.progress}
      onRetreat={() => play([{ type: 'retreat' }])}
      onLeave={save.ticket.campaign ? toHub : onLeave}
    />
  );
  return (
    <div
      className={styles.run}
      data-immersive={showing === 'ended' ? undefined : true}
      data-showing={showing}
      aria-busy={save.pending !== null}
    >
      <h1 ref={top} tabIndex={-1} className="visually-hidden">
        {name}
      </h1>
      <RunBackground state={battle?.before ?? state}>
        {resumed && save.keys.length === drawsAtFirst && <Resumed name={name} />}
        <SyncNotices run={run} onLeave={onLeave} />
        {battle && (
          <BattlePanel before={battle.before} events={battle.events} onDone={run.markSeen} />
        )}
        {showing === 'shop' && (
          <PackingScreen
            run={run}
            play={play}
            menu={menu}
            notices={<BlessingOutcome run={run} />}
          />
        )}
        {showing === 'blessing' && (
          <>
            <Hud state={state}>{menu}</Hud>
            <BlessingView state={state} onChoose={(choice) => play([{ type: 'bless', choice }])} />
          </>
        )}
        {showing === 'ended' && (
          <EndScreen
            run={run}
            onLeave={onLeave}
            onEnter={onEnter}
            onHome={() => store.saves.leave()}
          />
        )}
      </RunBackground>
      {toast}
    </div>
  );
}

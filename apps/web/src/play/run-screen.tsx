import { isHubMode, isRankedMode } from '@chaosforge/engine';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
// Not the lazy one: a run must be able to go on when no more script can be fetched.
import { BattlePanel } from '@/battle/panel';
import { BlessingView } from '@/run-view';
import { Hud } from '@/run-view/table/hud';
import { useRunName } from '@/run-view/use-run-name';
import type { ChallengeParams } from './challenge/challenge-params';
import { PaceStrip } from './challenge/pace-strip';
import { PracticePacking } from './coach/practice-packing';
import { PuzzleSolved } from './coach/puzzle-solved';
import { EndScreen } from './end-screen';
import { SyncNotices, BlessingOutcome, Resumed } from './notices';
import { PackingScreen } from './packing/packing-screen';
import { RunFrame } from './run-frame';
import { RunMenu } from './run-menu';
import type { Progress } from './run/progress';
import type { CloseReason, RunStore } from './run/run-store';
import { useRun } from './run/use-run';
import { usePlay } from './use-play';

interface RunScreenProps {
  readonly store: RunStore;
  /** Whether the player asked for a new run, and was given this open one. */
  readonly resumed?: boolean;
  readonly onLeave: () => void;
  /** Called with a new run that is to take this one's place on the screen. */
  readonly onEnter: (run: Progress) => void;
  readonly onChallenge: (params: ChallengeParams) => void;
  readonly onClosed: (why: CloseReason) => void;
}

/** A run, from its first shop to its verdict. */
export function RunScreen({
  store,
  resumed,
  onLeave,
  onEnter,
  onChallenge,
  onClosed,
}: RunScreenProps): ReactNode {
  const router = useRouter();
  const run = useRun(store, onClosed);
  const name = useRunName()(run.progress.save.ticket);
  const { play, toast } = usePlay(run, Boolean(run.sync?.failure));
  const { save, state, lastDraw } = run.progress;
  const [drawsAtFirst] = useState(save.keys.length);
  const battle = !save.seen && lastDraw?.action.type === 'fight' ? lastDraw : null;
  const showing = battle ? 'battle' : state.phase;
  const Packing = run.sync || isRankedMode(save.ticket.mode) ? PackingScreen : PracticePacking;
  // A bare number could equal the key of the toast, which is a sibling.
  const floorKey = `floor ${state.floor}`;

  function toHub(): void {
    // The open menu added a history entry, so the hub replaces that one.
    router.replace('/hub');
  }

  const menu = (
    <RunMenu
      progress={run.progress}
      onRetreat={() => play([{ type: 'retreat' }])}
      onLeave={isHubMode(save.ticket.mode) ? toHub : onLeave}
    />
  );
  return (
    <RunFrame
      name={name}
      state={battle?.before ?? state}
      showing={showing}
      busy={save.pending !== null}
    >
      {resumed && save.keys.length === drawsAtFirst && <Resumed name={name} />}
      <SyncNotices run={run} onLeave={onLeave} />
      {battle && (
        <BattlePanel before={battle.before} events={battle.events} onDone={run.markSeen} />
      )}
      {showing === 'shop' && (
        <Packing
          key={floorKey}
          run={run}
          play={play}
          menu={menu}
          notices={<BlessingOutcome run={run} />}
        />
      )}
      {showing === 'blessing' && (
        <>
          <Hud state={state}>{menu}</Hud>
          <PuzzleSolved progress={run.progress} />
          <PaceStrip key={floorKey} progress={run.progress} />
          <BlessingView state={state} onChoose={(choice) => play([{ type: 'bless', choice }])} />
        </>
      )}
      {showing === 'ended' && (
        <EndScreen
          run={run}
          onLeave={onLeave}
          onEnter={onEnter}
          onChallenge={onChallenge}
          onHome={() => store.saves.leave()}
        />
      )}
      {toast}
    </RunFrame>
  );
}

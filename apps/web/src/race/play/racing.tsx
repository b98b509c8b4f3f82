import type { Action } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { playCue } from '@/battle/sound';
import { BlessingOutcome } from '@/play/notices';
import { PackingScreen } from '@/play/packing/packing-screen';
import { RunFrame } from '@/play/run-frame';
import type { Progress } from '@/play/run/progress';
import type { RunStore } from '@/play/run/run-store';
import { usePlay } from '@/play/use-play';
import { Hud } from '@/run-view/table/hud';
import { useRunName } from '@/run-view/use-run-name';
import { preloadStage } from '@/stage/stage';
import { Dialog, KeptInView } from '@/ui/dialog';
import type { Racer, SeatedRace } from '../live-race';
import { Standings } from '../standings';
import { RaceBattle } from './battle/race-battle';
import { useFloorReport } from './battle/use-floor-report';
import { BetweenFloors } from './between-floors';
import { Field, RaceBar } from './race-bar';
import { ClockAlarm, RaceClock } from './race-clock';
import { RaceMenu } from './race-menu';
import { RaceNotices } from './race-notices';
import styles from './race-screen.module.css';
import { RivalDialog } from './rival-dialog';
import { isCommit, phasesBehind } from './run/race-log';
import { useRaceRun } from './run/use-race-run';

interface RacingProps {
  readonly store: RunStore;
  readonly live: SeatedRace;
  readonly onFinished: () => void;
}

function screenOf({
  save,
  state,
  lastDraw,
}: Progress): 'shop' | 'waiting' | 'battle' | 'blessing' | 'last' {
  if (isCommit(save.pending)) return 'waiting';
  if (!save.seen && lastDraw?.action.type === 'fight') return 'battle';
  return state.phase === 'ended' ? 'last' : state.phase;
}

/** The race as it stood before `hold` began. */
function useHeld(live: SeatedRace, hold: boolean): SeatedRace {
  const [held, setHeld] = useState(live);
  if (!hold && held !== live) setHeld(live);
  return hold ? held : live;
}

/** Each screen of a race in turn, under its clock. */
export function Racing({ store, live, onFinished }: RacingProps): ReactNode {
  const t = useTranslations();
  const run = useRaceRun(store, live);
  const { play, toast } = usePlay(run, run.failure !== null);
  const { save, state, lastDraw } = run.progress;
  const name = useRunName()(save.ticket);
  const report = useFloorReport(live.race.id, state.outcomes.length);
  const showing = screenOf(run.progress);
  const battle = showing === 'battle' ? lastDraw : null;
  const inStep = phasesBehind(save, live.race) === 0;
  // A floor's points come with its key, a moment before its battle can begin.
  const shown = useHeld(live, !inStep);

  const [open, setOpen] = useState<{ standings?: boolean; rival?: Racer }>({});
  if (battle && (open.standings || open.rival)) setOpen({});
  const onPick = (rival: Racer): void => setOpen({ ...open, rival });

  useEffect(preloadStage, []);
  const isShopping = showing === 'shop';
  useEffect(() => {
    if (isShopping) playCue('start');
  }, [isShopping]);

  function act(actions: readonly Action[]): boolean {
    const played = play(actions);
    if (played && isCommit(actions[0])) run.dismissLapse();
    return played;
  }

  const clock = { live, due: inStep && (showing === 'shop' || showing === 'blessing') };
  const menu = <RaceMenu live={live} state={state} />;
  return (
    <KeptInView value={<RaceClock {...clock} />}>
      <div className={styles.race}>
        <RaceBar>
          <RaceClock {...clock} />
          <ClockAlarm {...clock} />
          {battle ? (
            <b>{t('run.floorOf', { floor: state.outcomes.length, floors: live.race.floors })}</b>
          ) : (
            <Field live={shown} onOpen={() => setOpen({ standings: true })} />
          )}
        </RaceBar>
        <RunFrame
          name={name}
          state={battle?.before ?? state}
          showing={showing}
          busy={!inStep || save.pending?.type === 'reroll'}
        >
          <RaceNotices run={run} connected={live.connected} />
          {showing === 'shop' && (
            <PackingScreen
              key={state.floor}
              run={run}
              play={act}
              menu={menu}
              notices={<BlessingOutcome run={run} />}
            />
          )}
          {battle && (
            <RaceBattle
              key={state.floor}
              {...{ live, report }}
              before={battle.before}
              events={battle.events}
              after={state}
              onDone={run.markSeen}
            />
          )}
          {showing !== 'shop' && !battle && (
            <>
              <Hud state={state}>{showing !== 'last' && menu}</Hud>
              <BetweenFloors
                {...{ report, onPick, onFinished }}
                live={shown}
                progress={run.progress}
                onBless={(choice) => act([{ type: 'bless', choice }])}
              />
            </>
          )}
          {toast}
        </RunFrame>
        {open.standings && (
          <Dialog title={t('race.standings')} onClose={() => setOpen({})}>
            <Standings live={shown} onPick={state.outcomes.length > 0 ? onPick : undefined} />
            {state.outcomes.length > 0 && <p className="text-note">{t('racePlay.order.hint')}</p>}
          </Dialog>
        )}
        {open.rival && (
          <RivalDialog
            racer={open.rival}
            report={report}
            onClose={() => setOpen({ standings: open.standings })}
          />
        )}
      </div>
    </KeptInView>
  );
}

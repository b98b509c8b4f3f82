import { isWorkbenchOpen, type Action } from '@chaosforge/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { preloadBattle } from '@/battle';
import { Workbench } from '@/run-view';
import { ControlsContext, PointerContext, type Pointer } from '@/run-view/controls';
import { Hud } from '@/run-view/table/hud';
import { Table } from '@/run-view/table/table';
import type { BenchTab } from '@/run-view/workbench/workbench';
import { useKeys } from '@/ui/use-keys';
import type { LocalRun } from '../run/use-run';
import { DragLayer } from './drag-layer';
import { Guide } from './guide';
import { Inspector } from './inspector';
import { ActionBar, Warnings } from './action-bar';
import { ProposalDialog } from './proposal-dialog';
import { useFocusReturn } from './use-focus-return';
import { useHand } from './use-hand';

export interface PackingScreenProps {
  readonly run: LocalRun;
  /** Returns whether the actions were played, having told the player if not. */
  readonly play: (actions: readonly Action[]) => boolean;
  readonly menu: ReactNode;
  readonly notices: ReactNode;
  readonly pointer?: Pointer | null;
  /** The aids that go under the foes. By default, the guide. */
  readonly children?: ReactNode;
}

/** The shop phase, with its controls. */
export function PackingScreen(props: PackingScreenProps): ReactNode {
  const { run, play, menu, notices, pointer = null, children } = props;
  const { state } = run.progress;
  const { store, hand, held, focus, proposal, controls } = useHand(state, play);
  const [bench, setBench] = useState<{ tab: BenchTab; gear?: number } | null>(null);

  function openBench(tab: BenchTab): void {
    setBench({ tab, gear: held?.uid });
    store.release();
  }

  useEffect(preloadBattle, []);
  useEffect(() => {
    const [member] = pointer?.members ?? [];
    if (member !== undefined && !store.get().hand) store.show(member);
  }, [store, pointer]);
  useEffect(() => {
    if (pointer && !store.get().hand)
      document.querySelector('[data-pointed]')?.scrollIntoView({ block: 'nearest' });
  }, [store, pointer, focus]);
  useFocusReturn(state, hand?.source ?? proposal?.source);
  useKeys(
    isWorkbenchOpen(state) ? { u: () => openBench('gear'), e: () => openBench('fittings') } : {},
  );

  return (
    <>
      <ControlsContext value={controls}>
        <Hud state={state}>{menu}</Hud>
        <PointerContext value={pointer}>
          <Table state={state} focus={focus} onFocus={store.show}>
            {notices}
            {children ?? <Guide state={state} />}
            <Warnings state={state} />
            {hand && held && (
              <Inspector
                state={state}
                store={store}
                hand={hand}
                held={held}
                onBench={() => openBench(held.spec.kind === 'item' ? 'gear' : 'fittings')}
              />
            )}
            <ActionBar run={run} store={store} onBench={() => openBench('gear')} />
          </Table>
        </PointerContext>
      </ControlsContext>
      {hand?.dragging && held && <DragLayer store={store} held={held} turns={hand.turns} />}
      {proposal && (
        <ProposalDialog
          state={state}
          proposal={proposal}
          onAgree={store.play}
          onClose={store.release}
        />
      )}
      {bench && (
        <Workbench
          state={state}
          firstTab={bench.tab}
          firstGear={bench.gear}
          onAction={controls.play}
          onClose={() => setBench(null)}
        />
      )}
    </>
  );
}

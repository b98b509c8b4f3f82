'use client';

import { isWorkbenchOpen, MODES, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { BlessingView } from './blessing-view';
import { RaceResult } from './race-result';
import { ResultView } from './result-view';
import { Hud } from './table/hud';
import { RunBackground, Table } from './table/table';
import { Workbench } from './workbench/workbench';

interface RunViewProps {
  readonly state: RunState;
  /** A member. Each time that it changes, that satchel is brought into view. */
  readonly follow?: number;
}

/** A run at one moment, as its player saw it, with nothing that can be changed. */
export function RunView({ state, follow }: RunViewProps): ReactNode {
  const t = useTranslations('bench');
  const [view, setView] = useState({ follow, focus: follow ?? 0 });
  if (follow !== view.follow) setView({ follow, focus: follow ?? view.focus });
  const [atBench, setAtBench] = useState(false);
  const Result = MODES[state.ticket.mode].refereed ? RaceResult : ResultView;
  return (
    <RunBackground state={state}>
      <Hud state={state}>
        {isWorkbenchOpen(state) && (
          <Button size="small" onClick={() => setAtBench(true)}>
            <Glyph name="workbench" /> {t('title')}
          </Button>
        )}
      </Hud>
      {state.phase === 'shop' && (
        <Table
          state={state}
          focus={view.focus % state.members.length}
          onFocus={(focus) => setView({ follow, focus })}
        />
      )}
      {state.phase === 'blessing' && <BlessingView state={state} />}
      {state.phase === 'ended' && <Result state={state} />}
      {atBench && <Workbench state={state} onClose={() => setAtBench(false)} />}
    </RunBackground>
  );
}

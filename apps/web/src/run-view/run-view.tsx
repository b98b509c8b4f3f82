'use client';

import { isWorkbenchOpen, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { BlessingView } from './blessing-view';
import { ResultView } from './result-view';
import { Hud } from './table/hud';
import { Scene, Table } from './table/table';
import { Workbench } from './workbench/workbench';

/** A run at one moment, as its player saw it, with nothing that can be changed. */
export function RunView({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('bench');
  const [focus, setFocus] = useState(0);
  const [atBench, setAtBench] = useState(false);
  return (
    <Scene state={state}>
      <Hud state={state}>
        {isWorkbenchOpen(state) && (
          <Button size="small" onClick={() => setAtBench(true)}>
            <Glyph name="workbench" /> {t('title')}
          </Button>
        )}
      </Hud>
      {state.phase === 'shop' && (
        <Table state={state} focus={focus % state.members.length} onFocus={setFocus} />
      )}
      {state.phase === 'blessing' && <BlessingView state={state} />}
      {state.phase === 'ended' && <ResultView state={state} />}
      {atBench && <Workbench state={state} onClose={() => setAtBench(false)} />}
    </Scene>
  );
}

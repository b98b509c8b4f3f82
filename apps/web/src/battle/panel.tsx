import type { GameEvent, RunState } from '@chaosforge/engine';
import type { ReactNode } from 'react';

export interface BattlePanelProps {
  readonly before: RunState;
  readonly events: readonly GameEvent[];
  readonly onDone: () => void;
}

export function BattlePanel({ onDone }: BattlePanelProps): ReactNode {
  return (
    <section aria-label="Battle">
      <button onClick={onDone}>Continue</button>
    </section>
  );
}

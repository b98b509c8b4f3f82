import { chapterAt, type RunState } from '@chaosforge/engine';
import type { ReactNode } from 'react';
import { Backdrop } from '@/art';
import { Ambience, Wearing } from '@/art/wearing';
import { FoesView } from './foes-view';
import { RunBonuses } from './hud';
import { ShopView } from './shop-view';
import { SquadArea } from './squad-area';
import { StashView } from './stash-view';
import styles from './table.module.css';

/** The chapter's biome behind whatever the run is showing, with the player's cosmetics applied. */
export function RunBackground({
  state,
  children,
}: {
  readonly state: RunState;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.background}>
      <div className={styles.backdrop}>
        <Backdrop biome={chapterAt(state.rules, state.floor).biome} />
        <Ambience id={state.ticket.looks?.theme} />
      </div>
      <div className={styles.content}>
        <Wearing looks={state.ticket.looks}>{children}</Wearing>
      </div>
    </div>
  );
}

interface TableProps {
  readonly state: RunState;
  readonly focus: number;
  readonly onFocus: (member: number) => void;
  /** What goes under the foes. */
  readonly children?: ReactNode;
}

/** The shop phase, laid out: offers, satchels and stash, and beside them the coming battle. */
export function Table({ state, focus, onFocus, children }: TableProps): ReactNode {
  return (
    <div className={styles.table} data-region="table">
      <div className={styles.packing}>
        <ShopView state={state} />
        <SquadArea state={state} focus={focus} onFocus={onFocus} />
        <div className={styles.stashRow}>
          <StashView state={state} />
          <RunBonuses state={state} />
        </div>
      </div>
      <div className={styles.side}>
        <FoesView state={state} />
        {children}
      </div>
    </div>
  );
}

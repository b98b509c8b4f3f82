import { Observable } from '@/play/observable';
import type { RunStore } from '@/play/run/run-store';
import type { SeatedRace } from '../../live-race';
import { closedPhasesOf, phasesBehind, withPlainestMove } from './race-log';

/** Time for a commit to reach the server over a slow line, or at a second try. */
export const COMMIT_LEAD_MS = 2_000;
/** A whole floor. One who is away for longer falls silent, so that the others need not wait. */
const UNATTENDED_PHASES_MAX = 2;
/** With less than this left, a page that is closed or reloaded may not be back in time. */
const RETURN_MS = 6_000;

/** Until the site commits the table, by the server's clock. Null once the race has no clock. */
export function msLeftOf({ race, now }: Pick<SeatedRace, 'race' | 'now'>): number | null {
  return race.deadline === null ? null : Date.parse(race.deadline) - COMMIT_LEAD_MS - now();
}

/** Commits for a racer whose time runs out, with the moves that only this browser has. */
export class StandIn extends Observable {
  private stoodIn = false;
  /** How many phases had closed when the racer last touched the page. */
  private attendedAt: number;

  constructor(
    private readonly store: RunStore,
    private live: SeatedRace,
  ) {
    super();
    // A commit would start a rated race for one who never came to it, and is dropped otherwise.
    const mayBeDropped = live.race.kind === 'QUICK' && store.get().save.actions.length === 0;
    this.attendedAt = mayBeDropped ? -Infinity : closedPhasesOf(live.race);
  }

  /** Whether it has committed since the racer was last told. */
  readonly get = (): boolean => this.stoodIn;

  readonly dismiss = (): void => this.set(false);

  follow(live: SeatedRace): void {
    this.live = live;
  }

  attend(): void {
    this.attendedAt = closedPhasesOf(this.live.race);
  }

  /** Call it several times a second. */
  readonly check = (): void => {
    if ((msLeftOf(this.live) ?? Infinity) > 0) return;
    const unattended = closedPhasesOf(this.live.race) - this.attendedAt;
    if (this.hasMoves || unattended <= UNATTENDED_PHASES_MAX) this.commit();
  };

  /** The page will run no script until the racer comes back to it. */
  readonly beforeSleep = (): void => {
    if (this.hasMoves) this.commit();
  };

  /** A reload cannot be told from a closing, and must not end the racer's time in the shop. */
  readonly beforeClose = (): void => {
    if ((msLeftOf(this.live) ?? Infinity) < RETURN_MS) this.beforeSleep();
  };

  /** Without any, the server's own move for a silent racer is the same as this one's. */
  private get hasMoves(): boolean {
    this.store.pull();
    return this.store.get().save.moves.length > 0;
  }

  private commit(): void {
    const { race, me } = this.live;
    this.store.update((now) => {
      if (me.committed || now.save.pending || phasesBehind(now.save, race) !== 0) return now;
      this.set(true);
      return withPlainestMove(now);
    });
  }

  private set(stoodIn: boolean): void {
    this.stoodIn = stoodIn;
    this.notify();
  }
}

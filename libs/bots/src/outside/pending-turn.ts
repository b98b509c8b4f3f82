import { MOVES_PER_FLOOR_MAX, entryAt, isDraw, movesIn, refusalOf, step } from '@chaosforge/engine';
import type { Action, Refusal, RunState } from '@chaosforge/engine';
import { parseActions } from '@chaosforge/replay';
import { PolicyError } from './policy-error.js';

/** `bad-action` is for what has not the form of an action, and comes with a `detail`. */
export interface Refused {
  readonly refusal: Refusal | 'bad-action';
  readonly detail?: string;
}

export const causeOf = ({ refusal, detail }: Refused): string => detail ?? refusal;

/** Holds a policy to a race's moves on every floor, which stops one that goes round in circles. */
export class MoveCounter {
  private floor = 0;
  private moves = 0;

  constructor(private readonly who: string) {}

  count(floor: number, action: Action): void {
    this.moves = (floor === this.floor ? this.moves : 0) + movesIn(action);
    this.floor = floor;
    if (this.moves <= MOVES_PER_FLOOR_MAX) return;
    throw new PolicyError(
      `${this.who} made over ${MOVES_PER_FLOOR_MAX} moves on one floor without a fight. The last was ${JSON.stringify(action)}.`,
    );
  }
}

/** A turn that is put together from actions that nobody has checked yet. */
export class PendingTurn {
  readonly actions: Action[] = [];
  isOver = false;

  constructor(
    public state: RunState,
    private readonly counter: MoveCounter,
  ) {}

  /** Adds an action, or says why not. */
  add(input: unknown): Refused | null {
    const parsed = parseActions([input]);
    if (!parsed.ok) {
      return { refusal: 'bad-action', detail: parsed.message.replace(/^actions\[0](\.|: )/, '') };
    }
    const action = entryAt(parsed.actions, 0);
    if (isDraw(action) || action.type === 'retreat') {
      const refusal = refusalOf(this.state, action);
      if (refusal) return { refusal };
      this.isOver = true;
    } else {
      const next = step(this.state, action);
      if (!next.ok) return { refusal: next.refusal };
      this.state = next.state;
    }
    this.counter.count(this.state.floor, action);
    this.actions.push(action);
    return null;
  }
}

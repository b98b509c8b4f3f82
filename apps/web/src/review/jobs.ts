import type { RunState } from '@chaosforge/engine';
import type { Defeat, Fight, FloorReview, Margins } from '@chaosforge/review';

/** A run in a shop, whose coming fight is to be judged. */
export interface Subject {
  readonly state: RunState;
  readonly mustWinKey?: string;
}

interface Jobs {
  margins: { input: Subject; output: Margins };
  defeat: { input: Subject; output: Defeat };
  floor: { input: Fight; output: FloorReview };
}

export type JobKind = keyof Jobs;
export type InputOf<Kind extends JobKind> = Jobs[Kind]['input'];
export type OutputOf<Kind extends JobKind> = Jobs[Kind]['output'];

/** What the thread is sent. A state carries its ruleset, so the thread loads the engine alone. */
export interface Job<Kind extends JobKind = JobKind> {
  readonly kind: Kind;
  readonly input: InputOf<Kind>;
}

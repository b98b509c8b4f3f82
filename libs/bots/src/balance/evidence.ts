import type { Ruleset } from '@chaosforge/engine';
import type { SimulatedPolicy } from '../policies/index.js';
import type { Study } from './batch.js';
import { ratio, totalOf, type Tally } from './tally.js';

/** One thing that a gate asks, with the figure that was measured. */
export interface Finding {
  readonly holds: boolean;
  readonly text: string;
}

export const percent = (part: number, whole: number): number => ratio(part * 100, whole);
export const shown = (value: number): string => value.toFixed(1);

/** The runs that were played, by bot and chapter. */
export class Evidence {
  constructor(
    readonly rules: Ruleset,
    private readonly studies: readonly Study[],
  ) {}

  of(policy: SimulatedPolicy): { chapter: number; tally: Tally }[] {
    return this.studies
      .filter(({ batch }) => batch.policy === policy)
      .map(({ batch, tally }) => ({ chapter: batch.chapter, tally }));
  }

  at(policy: SimulatedPolicy, chapter: number): Tally | undefined {
    return this.of(policy).find((study) => study.chapter === chapter)?.tally;
  }

  /** The sum over all chapters, if the bot played all of them. */
  overall(policy: SimulatedPolicy): Tally | undefined {
    const studies = this.of(policy);
    return studies.length === this.rules.chapters.length
      ? totalOf(studies.map(({ tally }) => tally))
      : undefined;
  }
}

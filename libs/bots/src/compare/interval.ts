/** Of the first policy, over the seeds that both played. */
export interface Outcomes {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export type Interval = readonly [low: number, high: number];

const Z_95 = 1.96;

/**
 * A 95% interval for the lead: the chance of winning a seed, less that of losing it. It is the
 * Bonett-Price interval for paired proportions, which adds one win and one loss. Without the
 * correction for continuity, four wins of four would pass for proof, as one pair of equals in eight has.
 */
export function leadIntervalOf({ wins, losses, ties }: Outcomes): Interval {
  const seeds = wins + losses + ties;
  const [won, lost] = [(wins + 1) / (seeds + 2), (losses + 1) / (seeds + 2)];
  const lead = won - lost;
  const reach = Z_95 * Math.sqrt((won + lost - lead * lead) / (seeds + 2)) + 1 / seeds;
  return [Math.max(lead - reach, -1), Math.min(lead + reach, 1)];
}

export function isNoise([low, high]: Interval): boolean {
  return low <= 0 && high >= 0;
}

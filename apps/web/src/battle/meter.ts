import { isSquad, type TimedEvent, type Fighter, type BattleTimeline } from './battle-timeline';

export const MEASURES = ['dealt', 'taken', 'support'] as const;
export type Measure = (typeof MEASURES)[number];

/** One line under a fighter: an item, its Echo, its thorns, the fighter itself, or whoever hurt it. */
export type Contributor = Readonly<
  | { by: 'item'; id: string }
  | { by: 'fighter'; unit: number }
  | { by: 'echo' | 'thorns' | 'self' | 'overtime' }
>;

export interface MeterRow {
  readonly fighter: Fighter;
  readonly total: number;
  readonly contributors: readonly { readonly contributor: Contributor; readonly amount: number }[];
}

interface Credit {
  readonly unit: number;
  readonly contributor: Contributor;
  readonly amount: number;
}

function creditOf(
  timeline: BattleTimeline,
  { event }: TimedEvent,
  measure: Measure,
): Credit | null {
  if (!('source' in event)) return null;
  const { source, itemId } = event;
  let amount: number;
  if (event.type === 'hit' && measure !== 'support') amount = event.damage + event.absorbed;
  else if ('amount' in event && measure === 'support') amount = event.amount;
  else return null;

  if (measure === 'taken' && 'target' in event) {
    const contributor: Contributor =
      source === null ? { by: 'overtime' } : { by: 'fighter', unit: source };
    return { unit: event.target, contributor, amount };
  }
  const actor = source === null ? undefined : timeline.fighters[source];
  if (!actor) return null;
  // A chimera's damage is credited to the sage who holds its orb.
  const unit = actor.kind === 'chimera' ? (actor.summoner ?? actor.unit) : actor.unit;
  if (event.type === 'hit' && event.cause === 'echo')
    return { unit, contributor: { by: 'echo' }, amount };
  if (event.type === 'hit' && event.cause === 'thorns' && !itemId)
    return { unit, contributor: { by: 'thorns' }, amount };
  return { unit, contributor: itemId ? { by: 'item', id: itemId } : { by: 'self' }, amount };
}

/** The totals of the first `eventCount` events for one side, largest first. Every member has a row. */
export function meterOf(
  timeline: BattleTimeline,
  measure: Measure,
  side: 'squad' | 'monsters',
  eventCount = timeline.timedEvents.length,
): MeterRow[] {
  const tallies = timeline.fighters.map(
    () => new Map<string, { contributor: Contributor; amount: number }>(),
  );
  for (const timedEvent of timeline.timedEvents.slice(0, eventCount)) {
    const credit = creditOf(timeline, timedEvent, measure);
    if (!credit) continue;
    const { unit, contributor, amount } = credit;
    const key = Object.values(contributor).join();
    tallies[unit]?.set(key, {
      contributor,
      amount: amount + (tallies[unit].get(key)?.amount ?? 0),
    });
  }
  return timeline.fighters
    .filter((fighter) => isSquad(fighter) === (side === 'squad'))
    .map((fighter) => {
      const contributors = [...(tallies[fighter.unit]?.values() ?? [])];
      const total = contributors.reduce((sum, { amount }) => sum + amount, 0);
      return { fighter, total, contributors: contributors.sort((a, b) => b.amount - a.amount) };
    })
    .filter(({ fighter, total }) => total > 0 || fighter.kind === 'member')
    .sort((a, b) => b.total - a.total);
}

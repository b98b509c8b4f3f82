import { isSquad } from './film';
import type { Beat, Fighter, Film } from './film';

export const MEASURES = ['dealt', 'taken', 'support'] as const;
export type Measure = (typeof MEASURES)[number];

/** One line under a fighter: an item, its Echo, its thorns, the fighter itself, or whoever hurt it. */
export type Part = Readonly<
  | { by: 'item'; id: string }
  | { by: 'fighter'; unit: number }
  | { by: 'echo' | 'thorns' | 'self' | 'overtime' }
>;

export interface MeterRow {
  readonly fighter: Fighter;
  readonly total: number;
  readonly parts: readonly { readonly part: Part; readonly amount: number }[];
}

interface Credit {
  readonly unit: number;
  readonly part: Part;
  readonly amount: number;
}

function creditOf(film: Film, { event }: Beat, measure: Measure): Credit | null {
  if (!('source' in event)) return null;
  const { source, itemId } = event;
  let amount: number;
  if (event.type === 'hit' && measure !== 'support') amount = event.damage + event.absorbed;
  else if ('amount' in event && measure === 'support') amount = event.amount;
  else return null;

  if (measure === 'taken' && 'target' in event) {
    const part: Part = source === null ? { by: 'overtime' } : { by: 'fighter', unit: source };
    return { unit: event.target, part, amount };
  }
  const doer = source === null ? undefined : film.fighters[source];
  if (!doer) return null;
  // What a chimera does is its orb's work, and so its sage's.
  const unit = doer.kind === 'chimera' ? (doer.summoner ?? doer.unit) : doer.unit;
  if (event.type === 'hit' && event.cause === 'echo') return { unit, part: { by: 'echo' }, amount };
  if (event.type === 'hit' && event.cause === 'thorns' && !itemId)
    return { unit, part: { by: 'thorns' }, amount };
  return { unit, part: itemId ? { by: 'item', id: itemId } : { by: 'self' }, amount };
}

/** The totals of the first `beats` beats for one side, largest first. Every member has a row. */
export function meterOf(
  film: Film,
  measure: Measure,
  side: 'squad' | 'monsters',
  beats = film.beats.length,
): MeterRow[] {
  const tallies = film.fighters.map(() => new Map<string, { part: Part; amount: number }>());
  for (const beat of film.beats.slice(0, beats)) {
    const credit = creditOf(film, beat, measure);
    if (!credit) continue;
    const { unit, part, amount } = credit;
    const key = Object.values(part).join();
    tallies[unit]?.set(key, { part, amount: amount + (tallies[unit].get(key)?.amount ?? 0) });
  }
  return film.fighters
    .filter((fighter) => isSquad(fighter) === (side === 'squad'))
    .map((fighter) => {
      const parts = [...(tallies[fighter.unit]?.values() ?? [])];
      const total = parts.reduce((sum, { amount }) => sum + amount, 0);
      return { fighter, total, parts: parts.sort((a, b) => b.amount - a.amount) };
    })
    .filter(({ fighter, total }) => total > 0 || fighter.kind === 'member')
    .sort((a, b) => b.total - a.total);
}

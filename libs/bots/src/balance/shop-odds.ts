import { goodsOf, itemOddsOf, sumOf, type RunState } from '@chaosforge/engine';
import { count, type Tally } from './tally.js';

const MILLION = 1_000_000;

/** Adds the items of a shop that has just opened, and what the codex's odds promise for it. */
export function countOffers({ seen, dueMillionths }: Tally['offers'], state: RunState): void {
  const { rules, floor, members, offers } = state;
  const items = offers.flatMap((offer) => (offer?.spec.kind === 'item' ? offer.spec : []));
  for (const { id } of items) count(seen, id);

  const positions = members.map(({ spec }) => spec.id);
  const odds = itemOddsOf({ rules, floor, positions, owned: goodsOf(state) });
  const total = sumOf(odds, ({ weight }) => weight);
  for (const { pick, weight } of odds) {
    count(dueMillionths, pick.id, Math.round((items.length * weight * MILLION) / total));
  }
}

/** How far each item's count is from its due, in standard deviations. The farthest comes first. */
export function deviationsOf(offers: Tally['offers']): { id: string; deviations: number }[] {
  return Object.keys({ ...offers.dueMillionths, ...offers.seen })
    .sort()
    .map((id) => {
      const due = (offers.dueMillionths[id] ?? 0) / MILLION;
      // Such a count's variance is about its mean. The 1 keeps one rare find from looking like a fault.
      return { id, deviations: Math.abs((offers.seen[id] ?? 0) - due) / Math.sqrt(due + 1) };
    })
    .sort((a, b) => b.deviations - a.deviations);
}

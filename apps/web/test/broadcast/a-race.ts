import { standingsOf } from '@chaosforge/engine';
import { foughtFloorsOf } from '@/broadcast/floors';

export const win = (ticks: number) => ({ won: true, ticks, foeHpLeft: 0, boss: false });
export const loss = (ticks: number, foeHpLeft = 500) => ({ ...win(ticks), won: false, foeHpLeft });

/** The floors of a race in which each racer had these outcomes, scored as the server scores them. */
export function floorsOf(outcomesByRacer, fates = {}) {
  const entrants = Object.entries(outcomesByRacer).map(([id, outcomes]) => ({
    id,
    fate: fates[id] ?? 'RACING',
    outcomes,
  }));
  const standings = standingsOf(entrants);
  const racers = entrants.map(({ id, fate, outcomes }) => ({
    id,
    fate,
    floors: standings
      .find((standing) => standing.id === id)
      .floors.map((score, at) => ({ ...outcomes[at], ...score, floor: at + 1 })),
  }));
  return foughtFloorsOf({ racers });
}

/** Two floors of 2 to 32 racers, with wins, losses and ties. The same seed gives the same. */
export function randomOutcomes(seed: number) {
  let state = seed * 7919 + 1;
  const below = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  const outcome = () => (below(4) > 0 ? win(40 + below(80) * 5) : loss(40 + below(440), below(9)));
  const count = 2 + (seed % 31);
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`racer${at}`, [outcome(), outcome()]]),
  );
}

/** The same race, except that each battle of floor 2 that is not over at `tick` ends otherwise. */
export function withOtherFuture(outcomesByRacer, tick: number) {
  return Object.fromEntries(
    Object.entries(outcomesByRacer).map(([id, [first, second]], at) => {
      const other = (second.won ? loss : win)(499 - at);
      return [id, [first, second.ticks > tick ? other : second]];
    }),
  );
}

export const SEEDS = Array.from({ length: 62 }, (_, seed) => seed);

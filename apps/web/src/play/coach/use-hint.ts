import type { RunState } from '@chaosforge/engine';
import { useMemo, useState } from 'react';
import { useDefeat } from '@/review/use-defeat';
import { solves, type Puzzle } from './puzzle';
import { routeOf, type Plan, type Step } from './route';

export type Hint =
  | { readonly status: 'step'; readonly step: Step; readonly left: number }
  | { readonly status: 'failed'; readonly retry: () => void }
  /** `strayed` if the puzzle has a solution that is out of reach, and `none` if it has none. */
  | { readonly status: 'working' | 'wins' | 'strayed' | 'none' };

/**
 * The next move toward a win. It keeps to the puzzle's own solution while that is in reach, and
 * otherwise searches again from the table as it is. With no puzzle it does nothing.
 */
export function useHint(puzzle: Puzzle | null, state: RunState): Hint | null {
  const [detour, setDetour] = useState<RunState | null>(null);
  const fromStart = useDefeat(puzzle?.start ?? null, puzzle?.key);
  const fromDetour = useDefeat(puzzle && detour, puzzle?.key);
  const [first, second] = [fromStart.value?.rescue, fromDetour.value?.rescue];

  const wins = useMemo(() => puzzle !== null && solves(puzzle, state), [puzzle, state]);
  const route = useMemo(() => {
    const plans: Plan[] = [];
    if (puzzle && first) plans.push({ start: puzzle.start, moves: first.moves });
    if (detour && second) plans.push({ start: detour, moves: second.moves });
    const routes = plans.map((plan) => routeOf(state, plan) ?? []);
    return routes.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0];
  }, [puzzle, state, detour, first, second]);

  if (!puzzle) return null;
  if (wins) return { status: 'wins' };
  if (route?.[0]) return { status: 'step', step: route[0], left: route.length };
  const search = fromStart.status === 'done' ? fromDetour : fromStart;
  if (fromStart.status === 'done' && detour !== state) setDetour(state);
  if (search.status === 'failed') return { status: 'failed', retry: search.retry };
  if (search.status !== 'done') return { status: 'working' };
  return { status: first ? 'strayed' : 'none' };
}

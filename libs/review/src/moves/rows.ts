import type { RunState } from '@chaosforge/engine';
import type { Move } from './move.js';

export function rowMoves({ members }: RunState): Move[] {
  return members.map((old, member) => {
    const row = old.row === 'front' ? 'back' : 'front';
    return { kind: 'row', member, row, actions: [{ type: 'row', member, row }] };
  });
}

function choices<T>(list: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return list.flatMap((first, index) =>
    choices(list.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
  );
}

/** Every way to change the rows of so many members. Two may help where each alone does harm. */
export function rowChanges(state: RunState, count: number): Move[][] {
  return choices(rowMoves(state), count);
}

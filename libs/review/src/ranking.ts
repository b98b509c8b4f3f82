/** The entries with the highest scores, best first. Of two that are equal, the earlier leads. */
export function topOf<T>(list: readonly T[], count: number, scoreOf: (entry: T) => number): T[] {
  return list
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, count)
    .map(({ entry }) => entry);
}

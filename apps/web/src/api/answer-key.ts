/** A query's name and variables as one text, whatever the order of the variables. */
export function answerKeyOf(query: string, variables: unknown = {}): string {
  const name = /^query (\w+)/.exec(query)?.[1] ?? query;
  return name + JSON.stringify(variables, (_name, value: unknown) => sortedIfObject(value));
}

function sortedIfObject(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** How often each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** Shows what a proof covered. docs/figures.md quotes the full-sized ones. */
export function show(title, figures) {
  process.stderr.write(`${title}: ${JSON.stringify(figures)}\n`);
}

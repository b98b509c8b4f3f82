/** The cells of one line, by their headings. */
export type Row = Readonly<Record<string, string | number>>;

/** Lines of aligned columns, headed by the rows' keys. Columns of numbers stand to the right. */
export function table(rows: readonly Row[]): string[] {
  const columns = Object.keys(rows[0] ?? {}).map((heading) => {
    const cells = rows.map((row) => row[heading] ?? '');
    const width = Math.max(heading.length, ...cells.map((cell) => String(cell).length));
    const numeric = cells.every((cell) => typeof cell === 'number' || cell === '');
    return [heading, ...cells].map((cell) =>
      numeric ? String(cell).padStart(width) : String(cell).padEnd(width),
    );
  });
  return (columns[0] ?? []).map((_, line) =>
    columns
      .map((column) => column[line])
      .join('  ')
      .trimEnd(),
  );
}

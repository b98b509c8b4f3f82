/** `Object.entries` for a table written in the source, whose keys the compiler knows in full. */
export const entriesOf = Object.entries as <Table extends object>(
  table: Table,
) => [keyof Table & string, Table[keyof Table]][];

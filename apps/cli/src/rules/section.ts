import type { Ruleset } from '@chaosforge/engine';
import type { Row } from '../table.js';

/** One part of a ruleset: all of it for programs, and a summary as a table for people. */
export type Section = (rules: Ruleset) => { data: unknown; rows: Row[] };

/** A section that is a list. An entry with no row is left out of the table. */
export function list<Entry>(
  entriesOf: (rules: Ruleset) => readonly Entry[],
  rowOf: (entry: Entry, rules: Ruleset) => Row | undefined,
): Section {
  return (rules) => {
    const data = entriesOf(rules);
    return { data, rows: data.map((entry) => rowOf(entry, rules)).filter((row) => !!row) };
  };
}

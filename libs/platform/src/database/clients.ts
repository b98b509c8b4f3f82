import { DeadlineClient } from './deadline-client.js';

/** Bounds what each connection keeps. The code has far fewer statements than this. */
const STATEMENTS_MAX = 1_000;

const names = new Map<string, string>();

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < STATEMENTS_MAX) names.set(text, `s${names.size}`);
  return names.get(text);
}

/**
 * A connection that prepares each statement with parameters once, as planning ours costs more than
 * running them. A statement whose result a migration changes fails until the connection is replaced, so
 * name the columns of a result, never `*`.
 */
export class PreparingClient extends DeadlineClient {
  // Only `never` fits the results of all its overloads.
  override query(text: unknown, values?: unknown, callback?: unknown): never {
    const repeats = typeof text === 'string' && Array.isArray(values) && values.length > 0;
    const statement = repeats ? { text, name: nameOf(text) } : text;
    return super.query(statement, values, callback);
  }
}

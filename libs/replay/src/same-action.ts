import type { Action } from '@chaosforge/engine';
import canonicalize from 'canonicalize';

/** The API gives an action's fields back in an order of its own. */
export function isSameAction(one: Action, other: Action | undefined): boolean {
  return canonicalize(one) === canonicalize(other);
}

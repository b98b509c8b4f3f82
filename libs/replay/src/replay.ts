import type { Action, RunResult, Ticket } from '@chaosforge/engine';
import type { RunSecrets } from './draws.js';

export const REPLAY_FORMATS = [1, 2] as const;
export type ReplayFormat = (typeof REPLAY_FORMATS)[number];

/** A server's signed statement that it verified exactly this replay. */
export interface Receipt {
  readonly keyId: string;
  readonly signature: string;
}

export interface PublicKey {
  readonly keyId: string;
  readonly algorithm: 'Ed25519';
  readonly publicKey: string;
}

/** The body of `/api/keys`. */
export interface KeyList {
  readonly keys: readonly PublicKey[];
  /** The ids of keys whose receipts are void. */
  readonly revoked: readonly string[];
}

/** The content of a `.cfreplay` file. */
export interface Replay {
  readonly format: ReplayFormat;
  readonly ticket: Ticket;
  readonly secret: string;
  /** Just when the ticket has `common`. */
  readonly commonSecret?: string;
  readonly actions: readonly Action[];
  readonly result: RunResult;
  readonly receipt?: Receipt;
}

/**
 * The unsigned replay of a run. Every replay is built here, as a receipt signs all of it. For that
 * reason a run of ruleset 1 keeps format 1, in which its receipt was signed.
 */
export function replayOf(
  { ticket, secret, commonSecret, actions }: RunSecrets & Pick<Replay, 'actions'>,
  result: RunResult,
): Replay {
  const format = ticket.ruleset === 1 ? 1 : 2;
  if (!ticket.common) return { format, ticket, secret, actions, result };
  if (!commonSecret) throw new RangeError('The replay needs its common secret, which is missing.');
  return { format, ticket, secret, commonSecret, actions, result };
}

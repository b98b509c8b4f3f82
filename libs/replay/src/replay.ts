import type { Action, RunResult, Ticket } from '@chaosforge/engine';

export const REPLAY_FORMAT = 1;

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
  readonly format: typeof REPLAY_FORMAT;
  readonly ticket: Ticket;
  readonly secret: string;
  readonly actions: readonly Action[];
  readonly result: RunResult;
  readonly receipt?: Receipt;
}

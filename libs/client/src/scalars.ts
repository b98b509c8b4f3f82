/** The types that scripts/modules.js gives to fields which the schema calls JSON or String. */
import type { Setup } from '@chaosforge/replay';

export type { Action, Position, Ticket, Tier } from '@chaosforge/engine';

export type { Setup };

export type AuditDetails = Readonly<Record<string, string | number | null | undefined>>;

export type RejectionCode = 'ILLEGAL_ACTION' | 'UNFINISHED' | 'CLAIM_MISMATCH' | 'VOIDED';

/** Ids out of the player's hub, and the Ochl to take from its vault. */
interface HubSetup {
  readonly squad?: readonly number[];
  readonly orbs?: readonly number[];
  readonly carry?: number;
}

export type RunSetup = Setup | HubSetup;

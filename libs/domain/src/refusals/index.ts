import { RETRYABLE, STATUS_BY_CODE, type RefusalCode } from '@chaosforge/client/errors';

export type { RefusalCode };

/**
 * An answer of "no", with a stable code and a message that names the cause. It is thrown so that
 * it rolls back the transaction that it leaves. Any other error is a bug, and is not shown.
 */
export class Refusal extends Error {
  readonly extensions: { code: RefusalCode } & Record<string, unknown>;
  readonly status: number;

  constructor(code: RefusalCode, message: string, details: Record<string, unknown> = {}) {
    const advice = RETRYABLE.includes(code) && { retryable: true, retryAfterSeconds: 1 };
    super(message);
    this.extensions = { code, ...advice, ...details };
    this.status = STATUS_BY_CODE[code];
  }

  /** In the shape of a GraphQL error. */
  toJSON(): Pick<Refusal, 'message' | 'extensions'> {
    return { message: this.message, extensions: this.extensions };
  }
}

export const INTERNAL_ERROR = {
  message: 'Something went wrong on the server. Try again.',
  extensions: { code: 'INTERNAL_SERVER_ERROR' },
} as const;

export function badInput(message: string, details?: Record<string, unknown>): Refusal {
  return new Refusal('BAD_USER_INPUT', message, details);
}

export function overLimit(limit: string, max: number, message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message, { limit, max });
}

export function notFound(thing: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${thing}.`);
}

export function found<T>(value: T | null | undefined, thing: string): T {
  if (value === null || value === undefined) throw notFound(thing);
  return value;
}

/** Every code that the API refuses with, and its status where the answer is plain HTTP. */
const STATUS_BY_CODE = {
  BAD_REQUEST: 400,
  BAD_USER_INPUT: 400,
  GRAPHQL_PARSE_FAILED: 400,
  GRAPHQL_VALIDATION_FAILED: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  WRONG_CREDENTIALS: 401,
  BANNED: 403,
  CHAPTER_LOCKED: 403,
  FORBIDDEN: 403,
  NOT_WATCHABLE: 403,
  LOCKED: 403,
  NOT_OWNED: 403,
  REGISTRATION_REQUIRED: 403,
  SEALED: 403,
  NOT_FOUND: 404,
  ALREADY_CLAIMED: 409,
  ALREADY_OWNED: 409,
  ALREADY_REGISTERED: 409,
  COUPON_SPENT: 409,
  DAILY_ALREADY_PLAYED: 409,
  DAILY_CLOSED: 409,
  HUB_CHANGED: 409,
  LAST_OCHLER: 409,
  LOG_CONFLICT: 409,
  NAME_TAKEN: 409,
  NOT_COMPLETE: 409,
  NOT_ENOUGH_GOLD: 409,
  NOT_ENOUGH_OCHL: 409,
  NOT_ENOUGH_SIGILS: 409,
  NOT_ON_SALE: 409,
  NO_REPLAY: 409,
  NO_REROLL_LEFT: 409,
  ORBS_FULL: 409,
  PLAYER_CHANGED: 409,
  ROSTER_FULL: 409,
  RUN_FINISHED: 409,
  RUN_IN_PROGRESS: 409,
  RUN_QUEUED: 409,
  SHOP_CLOSED: 409,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} as const;

export type RefusalCode = keyof typeof STATUS_BY_CODE;

/** The codes after which the very same request may succeed, with nothing done but waiting. */
const RETRYABLE: readonly RefusalCode[] = ['RATE_LIMITED', 'RUN_QUEUED', 'UNAVAILABLE'];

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

import { guardUntilAnswered } from '@/ui/press-guard';
import { backoffMs, sleep } from './backoff';
import { beginWait, DEADLINE_MS } from './waits';

export type Variables = Readonly<Record<string, unknown>>;

export interface GraphqlError {
  readonly message: string;
  readonly extensions?: Variables;
}

/** No answer came, or none that could be read. The request may or may not have taken effect. */
const NETWORK = 'NETWORK';
const TRANSIENT = [NETWORK, 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED'];
const SIGN_IN_CHANGED = ['PLAYER_CHANGED', 'UNAUTHENTICATED', 'BANNED'];
const RETRIES_MAX = 2;
/** A longer pause is the player's to decide on. */
const RETRY_DELAY_MS_MAX = 3_000;

/** A refusal by the API, under its stable code, or a failure to reach it. */
export class ApiError extends Error {
  readonly code: string;
  readonly extensions: Variables;

  constructor({ message, extensions = {} }: GraphqlError) {
    super(message);
    this.code = typeof extensions.code === 'string' ? extensions.code : NETWORK;
    this.extensions = extensions;
  }

  /** Whether the same request may yet succeed. */
  get transient(): boolean {
    return this.extensions.retryable === true || TRANSIENT.includes(this.code);
  }

  /** The pause before another try: never less than the server asked for. */
  retryDelayMs(failures: number): number {
    return Number(this.extensions.retryAfterSeconds ?? 0) * 1000 + backoffMs(failures);
  }

  static from(cause: unknown): ApiError {
    return cause instanceof ApiError ? cause : new ApiError({ message: String(cause) });
  }
}

export interface RequestOptions {
  readonly signal?: AbortSignal;
  readonly origin?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

interface PagePlayer {
  readonly id: string;
  readonly onChanged: () => void;
}

let pagePlayer: PagePlayer | null = null;

/**
 * Names the player whom this page shows. All tabs share the cookie, so the API refuses this page's
 * mutations if that has become another player's.
 */
export function setPagePlayer(player: PagePlayer | null): void {
  pagePlayer = player;
}

/** `fetch` and the reading of its reply, within the deadline, and shown if they take a while. */
export async function fetchAndRead<Value>(
  url: string,
  read: (response: Response) => Promise<Value>,
  { signal, ...init }: RequestInit = {},
): Promise<Value> {
  const endWait = beginWait();
  try {
    const signals = [AbortSignal.timeout(DEADLINE_MS), ...(signal ? [signal] : [])];
    return await read(await fetch(url, { ...init, signal: AbortSignal.any(signals) }));
  } catch (cause) {
    throw ApiError.from(cause);
  } finally {
    endWait();
  }
}

async function dataIn<Data>(response: Response): Promise<Data> {
  const { data, errors } = (await response.json()) as { data?: Data; errors?: GraphqlError[] };
  if (errors?.[0]) throw new ApiError(errors[0]);
  if (!data) throw new Error(`The server answered ${response.status} with no data.`);
  return data;
}

/** A mutation that met `UNAVAILABLE` may have taken effect, so only its caller can repeat it. */
function mayRepeat(mutation: boolean, { code }: ApiError): boolean {
  return code === 'RATE_LIMITED' || (code === 'UNAVAILABLE' && !mutation);
}

/**
 * Runs a query or a mutation, and tries again if the server asks for a short pause. One deadline
 * covers all its tries. It rejects only with an `ApiError`.
 */
export async function request<Data>(
  query: string,
  variables: Variables = {},
  { signal, origin = '', headers }: RequestOptions = {},
): Promise<Data> {
  const mutation = /^\s*mutation/.test(query);
  const acting = mutation ? pagePlayer : null;
  const init = {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(acting && { 'x-player-id': acting.id }),
      ...headers,
    },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.any([AbortSignal.timeout(DEADLINE_MS), ...(signal ? [signal] : [])]),
  };
  const answered = mutation ? guardUntilAnswered() : undefined;
  const endWait = beginWait();
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await fetchAndRead(`${origin}/graphql`, dataIn<Data>, init);
      } catch (cause) {
        const error = ApiError.from(cause);
        if (SIGN_IN_CHANGED.includes(error.code)) pagePlayer?.onChanged();
        const delayMs = error.retryDelayMs(failures);
        const worthRetrying = failures < RETRIES_MAX && delayMs <= RETRY_DELAY_MS_MAX;
        if (!worthRetrying || !mayRepeat(mutation, error)) throw error;
        await sleep(delayMs);
      }
    }
  } finally {
    answered?.();
    endWait();
  }
}

import {
  send,
  sleep,
  withDeadline,
  type Arguments,
  type Operation,
  type RequestOptions,
} from '@chaosforge/client';
import { ApiError, type ErrorCode } from '@chaosforge/client/errors';
import { guardUntilAnswered } from '@/ui/press-guard';
import { beginWait, DEADLINE_MS } from './waits';

const SIGN_IN_CHANGED: readonly ErrorCode[] = ['PLAYER_CHANGED', 'UNAUTHENTICATED', 'BANNED'];
const RETRIES_MAX = 2;
/** A longer pause is the player's to decide on. */
const RETRY_DELAY_MS_MAX = 3_000;

type Options = Pick<RequestOptions, 'origin' | 'headers' | 'signal' | 'keepalive'>;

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
): Promise<Value> {
  const endWait = beginWait();
  try {
    // A copy that the browser has kept may be from before a moderator's act.
    const options = { cache: 'no-cache', signal: AbortSignal.timeout(DEADLINE_MS) } as const;
    return await read(await fetch(url, options));
  } catch (cause) {
    throw ApiError.from(cause);
  } finally {
    endWait();
  }
}

/** A mutation that met `UNAVAILABLE` may have taken effect, so only its caller can repeat it. */
function mayRepeat(mutation: boolean, { code }: ApiError): boolean {
  return code === 'RATE_LIMITED' || (code === 'UNAVAILABLE' && !mutation);
}

/**
 * Runs a query or a mutation, and tries again if the server asks for a short pause. One deadline
 * covers all its tries. It rejects only with an `ApiError`.
 */
export function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  ...[variables, options]: Arguments<Variables, [options?: Options]>
): Promise<Data> {
  return sendWithRetries(operation, variables, options);
}

/** `request` for a function that has checked the variables in its own signature. */
export async function sendWithRetries<Data>(
  operation: Operation<Data, never>,
  variables: unknown,
  { headers, signal, ...rest }: Options = {},
): Promise<Data> {
  const mutation = /^\s*mutation/.test(operation);
  const options = {
    ...rest,
    headers: { ...(mutation && pagePlayer && { 'x-player-id': pagePlayer.id }), ...headers },
    signal: withDeadline(DEADLINE_MS, signal),
  };
  const answered = mutation ? guardUntilAnswered() : undefined;
  const endWait = beginWait();
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await send(operation, variables, options);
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

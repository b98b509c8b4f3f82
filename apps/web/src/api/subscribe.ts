import { backoffMs, sleep, type Operation } from '@chaosforge/client';
import { ApiError, type GraphqlError } from '@chaosforge/client/errors';
import { createClient, type Client } from 'graphql-ws';
import { pageSocket, reconnect } from './page-socket';

const PING_MS = 15_000;
const PONG_MS = 10_000;

let pongTimer: ReturnType<typeof setTimeout> | undefined;

/** One socket serves the page. It opens with the first subscription and closes after the last. */
function socket(): Client {
  return (pageSocket.client ??= createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (tries) => sleep(backoffMs(tries)),
    // A network that vanishes closes nothing, and shows only in an unanswered ping.
    keepAlive: PING_MS,
    connectionAckWaitTimeout: PONG_MS,
    on: {
      ping: (received) => {
        if (!received) pongTimer = setTimeout(reconnect, PONG_MS);
      },
      pong: () => clearTimeout(pongTimer),
      closed: () => clearTimeout(pongTimer),
    },
  }));
}

export interface Observer<Data> {
  next(data: Data): void;
  error?(error: ApiError): void;
  /** The connection is lost, and is being made again. */
  dropped?(): void;
  /** The server has ended the subscription. */
  ended?(): void;
}

/** Subscribes, and again after every dropped connection, until the returned function is called. */
export function subscribe<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  observer: Observer<Data>,
): () => void {
  let listening: Observer<Data> | undefined = observer;
  const ignoreDrops = socket().on('closed', () => listening?.dropped?.());
  const unsubscribe = socket().subscribe<Data>(
    { query, variables: variables as Record<string, unknown> },
    {
      next: ({ data, errors }) => {
        if (errors?.[0]) listening?.error?.(ApiError.fromGraphql(errors[0]));
        else if (data) listening?.next(data);
      },
      error: (cause) => {
        const [first] = Array.isArray(cause) ? (cause as GraphqlError[]) : [];
        listening?.error?.(first ? ApiError.fromGraphql(first) : ApiError.from(cause));
      },
      complete: () => listening?.ended?.(),
    },
  );
  return () => {
    listening = undefined;
    ignoreDrops();
    unsubscribe();
  };
}

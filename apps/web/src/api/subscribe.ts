import { createClient, type Client } from 'graphql-ws';
import { backoffMs, sleep } from './backoff';
import { ApiError, type GraphqlError, type Variables } from './request';

let client: Client | undefined;

/** One socket serves the page. It opens with the first subscription and closes after the last. */
function socket(): Client {
  return (client ??= createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (tries) => sleep(backoffMs(tries)),
  }));
}

/** Subscribes, and again after every dropped connection, until the returned function is called. */
export function subscribe<Data>(
  query: string,
  variables: Variables,
  observer: { next(data: Data): void; error?(error: ApiError): void },
): () => void {
  return socket().subscribe<Data>(
    { query, variables },
    {
      next: ({ data, errors }) => {
        if (errors?.[0]) observer.error?.(new ApiError(errors[0]));
        else if (data) observer.next(data);
      },
      error: (cause) => {
        const [first] = Array.isArray(cause) ? (cause as GraphqlError[]) : [];
        observer.error?.(first ? new ApiError(first) : ApiError.from(cause));
      },
      complete: () => undefined,
    },
  );
}

/** A socket is signed in as whoever opened it, so it must not outlast a change of player. */
export function reconnect(): void {
  client?.terminate();
}

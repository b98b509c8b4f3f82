import { ApiError, type GraphqlError } from './errors.js';
import type { Arguments, Operation, Requester } from './operation.js';

const DEADLINE_MS = 30_000;

export interface RequestOptions {
  /** Such as `https://example.com`. A page may leave it out, for its own server. */
  readonly origin?: string;
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
  readonly deadlineMs?: number;
  /** Lets the request outlive its page. A browser refuses it if its body is over 64 KiB. */
  readonly keepalive?: boolean;
}

/** `request` with its options given once. */
export function connect(options: RequestOptions): Requester {
  return (operation, ...[variables]) => send(operation, variables, options);
}

/** Runs a query or a mutation once, within a deadline. It rejects only with an `ApiError`. */
export function request<Data, Variables>(
  operation: Operation<Data, Variables>,
  ...[variables, options]: Arguments<Variables, [options?: RequestOptions]>
): Promise<Data> {
  return send(operation, variables, options);
}

/** `request` for a layer that has checked the variables in its own signature. */
export async function send<Data>(
  query: Operation<Data, never>,
  variables: unknown = {},
  options: RequestOptions = {},
): Promise<Data> {
  const { data } = await fetchJson('/graphql', options, JSON.stringify({ query, variables }));
  if (!data) throw new ApiError('NETWORK', 'no data', { status: 200 });
  return data as Data;
}

/** Aborts at the deadline, or with the signal if that comes first. */
export function withDeadline(deadlineMs: number, signal?: AbortSignal): AbortSignal {
  const timeout = AbortSignal.timeout(deadlineMs);
  if (!signal) return timeout;
  // Node 20 collects a timeout that only `any` refers to, which then never fires.
  timeout.addEventListener('abort', () => undefined);
  return AbortSignal.any([timeout, signal]);
}

/** The JSON object at a path of the API. With a body, it is a POST. */
export async function fetchJson(
  path: string,
  { origin = '', token, headers, signal, keepalive, deadlineMs = DEADLINE_MS }: RequestOptions,
  body?: string,
): Promise<Record<string, unknown>> {
  try {
    const response = await fetch(origin + path, {
      method: body === undefined ? 'GET' : 'POST',
      body,
      keepalive,
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      signal: withDeadline(deadlineMs, signal),
    });
    return await readJson(response);
  } catch (cause) {
    throw failureOf(cause);
  }
}

/**
 * The JSON object in a response, or else the error in it. A response that is not the API's, such as
 * a proxy's, is `NETWORK` with its `status`.
 */
export async function readJson(response: Response): Promise<Record<string, unknown>> {
  const { status, ok, headers } = response;
  const body = parseObject(await response.text());
  const error = body?.errors?.[0];
  if (error?.extensions?.code) throw ApiError.fromGraphql(error);
  if (status === 429) {
    const retryAfterSeconds = Math.max(Number(headers.get('retry-after')) || 0, 1);
    throw new ApiError('RATE_LIMITED', 'HTTP 429', { retryAfterSeconds });
  }
  if (!ok || !body || error) throw new ApiError('NETWORK', `HTTP ${status}`, { status });
  return body;
}

/** What `fetch` threw, by the most exact name that it has, such as ECONNREFUSED. */
export function failureOf(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const { cause, name } = error as { cause?: { code?: string; message?: string }; name: string };
  return new ApiError('NETWORK', cause?.code ?? cause?.message ?? name);
}

function parseObject(text: string): { errors?: GraphqlError[] } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

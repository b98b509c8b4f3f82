import { guardUntilAnswered } from '@/ui/press-guard';

export type Variables = Readonly<Record<string, unknown>>;

export interface GraphqlError {
  readonly message: string;
  readonly extensions?: Variables;
}

/** No answer came, or none that could be read. The request may or may not have taken effect. */
const NETWORK = 'NETWORK';
const TRANSIENT = [NETWORK, 'UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED'];
const TIMEOUT_MS = 15_000;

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
    return TRANSIENT.includes(this.code);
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

/** Runs a query or a mutation. It rejects only with an `ApiError`. */
export async function request<Data>(
  query: string,
  variables: Variables = {},
  { signal, origin = '', headers }: RequestOptions = {},
): Promise<Data> {
  const answered = /^\s*mutation/.test(query) ? guardUntilAnswered() : undefined;
  try {
    const response = await fetch(`${origin}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    const { data, errors } = (await response.json()) as { data?: Data; errors?: GraphqlError[] };
    if (errors?.[0]) throw new ApiError(errors[0]);
    if (!data) throw new Error(`The server answered ${response.status} with no data.`);
    return data;
  } catch (cause) {
    throw ApiError.from(cause);
  } finally {
    answered?.();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { foldCode } from '@chaosforge/replay';
import { Failure } from '../exit.js';

const REPLY_MS_MAX = 30_000;
const RETRY_MS_FIRST = 100;
const RETRY_MS_MAX = 5_000;
/** About a minute: long enough for a server to restart. */
const TRIES_MAX = 18;
/** A server that has never answered is more likely a mistyped address. */
const TRIES_MAX_AT_FIRST = 4;
const SERVERS_OWN_FAULTS = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

/** The server understood, and said no. */
export class Refusal extends Failure {
  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(`${reason} (${code})`);
  }
}

interface Options {
  readonly token?: string | undefined;
  readonly signal?: AbortSignal;
  /** Hears of every wait that a person would notice. */
  readonly onWait?: (line: string) => void;
}

interface ApiError {
  readonly message?: string;
  readonly extensions?: { readonly code?: string; readonly retryAfterSeconds?: number };
}

type Attempt =
  | { outcome: 'answered'; body: object }
  | { outcome: 'limited'; seconds: number }
  | { outcome: 'lost'; cause: string };

function tokenIn(pasted: string): string {
  const token = foldCode(pasted, 'token');
  if (/^[!-~]+$/.test(token)) return token;
  throw new Failure(
    'That is no token: one has only Latin letters, digits, _ and -. Copy it again.',
  );
}

/** Calls the public API. It repeats a call whose reply was lost, and waits out rate limits. */
export class ApiClient {
  private hasAnswered = false;
  private readonly token: string | undefined;

  constructor(
    readonly origin: string,
    private readonly options: Options = {},
  ) {
    this.token = options.token && tokenIn(options.token);
  }

  as(token: string): ApiClient {
    const signedIn = new ApiClient(this.origin, { ...this.options, token });
    signedIn.hasAnswered = this.hasAnswered;
    return signedIn;
  }

  async graphql<Data>(query: string, variables: object = {}): Promise<Data> {
    return this.dataIn(await this.call('/graphql', JSON.stringify({ query, variables }))) as Data;
  }

  /** For a mutation that would do its work again if it were repeated. */
  async graphqlOnce<Data>(query: string, variables: object): Promise<Data> {
    const attempt = await this.attempt('/graphql', JSON.stringify({ query, variables }));
    if (attempt.outcome === 'answered') return this.dataIn(attempt.body) as Data;
    const cause = attempt.outcome === 'lost' ? attempt.cause : 'RATE_LIMITED';
    throw new Failure(`No answer from ${this.origin} (${cause}). It may have taken effect.`);
  }

  /** Text of any length, as it arrives. */
  async *download(path: string): AsyncGenerator<string> {
    try {
      const response = await fetch(this.origin + path, { headers: this.headers() });
      if (!response.ok || !response.body) {
        const error = parseObject(await response.text())?.errors?.[0];
        if (!error?.message) throw this.stranger(path, `HTTP ${response.status}`);
        throw new Refusal(error.extensions?.code ?? `HTTP ${response.status}`, error.message);
      }
      yield* response.body.pipeThrough(new TextDecoderStream('utf-8', { ignoreBOM: true }));
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`The download from ${this.origin} broke off (${causeOf(error)}).`);
    }
  }

  get(path: string): Promise<unknown> {
    return this.call(path);
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.options.signal });
  }

  private async call(path: string, payload?: string): Promise<object> {
    for (let losses = 0; ;) {
      const attempt = await this.attempt(path, payload);
      if (attempt.outcome === 'lost') {
        losses += 1;
        if (losses >= (this.hasAnswered ? TRIES_MAX : TRIES_MAX_AT_FIRST)) {
          throw new Failure(`No answer from ${this.origin} (${attempt.cause}).`);
        }
        if (losses === TRIES_MAX_AT_FIRST) {
          this.options.onWait?.(`No answer (${attempt.cause}). Trying again.`);
        }
        await this.pause(Math.min(RETRY_MS_FIRST * 2 ** (losses - 1), RETRY_MS_MAX));
        continue;
      }
      this.hasAnswered = true;
      if (attempt.outcome === 'answered') return attempt.body;
      this.options.onWait?.(`The server's rate limit is reached. Waiting ${attempt.seconds} s.`);
      await this.pause(attempt.seconds * 1000);
    }
  }

  private async attempt(path: string, payload: string | undefined): Promise<Attempt> {
    const reply = await this.send(path, payload);
    if (typeof reply === 'string') return { outcome: 'lost', cause: reply };

    const { status, headers } = reply.response;
    const body = parseObject(reply.text);
    const error = body?.errors?.[0];
    const { code = `HTTP ${status}`, retryAfterSeconds } = error?.extensions ?? {};
    if (code === 'RATE_LIMITED' || status === 429) {
      const asked = retryAfterSeconds ?? Number(headers.get('retry-after'));
      return { outcome: 'limited', seconds: asked >= 1 ? Math.ceil(asked) : 1 };
    }
    if (status >= 500 || SERVERS_OWN_FAULTS.includes(code)) return { outcome: 'lost', cause: code };
    if (error) throw new Refusal(code, error.message ?? 'The server refused.');
    if (!body || status >= 300) throw this.stranger(path, code);
    return { outcome: 'answered', body };
  }

  /** The whole reply, or the reason that none came. */
  private async send(
    path: string,
    payload: string | undefined,
  ): Promise<{ response: Response; text: string } | string> {
    try {
      const response = await fetch(this.origin + path, {
        method: payload === undefined ? 'GET' : 'POST',
        body: payload,
        headers: this.headers(),
        signal: AbortSignal.timeout(REPLY_MS_MAX),
      });
      return { response, text: await response.text() };
    } catch (error) {
      return causeOf(error);
    }
  }

  private headers(): Record<string, string> {
    const { token } = this;
    return {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
  }

  private dataIn(body: object): unknown {
    if (!('data' in body)) throw this.stranger('/graphql', 'no data');
    return body.data;
  }

  private stranger(path: string, sign: string): Failure {
    return new Failure(`${this.origin}${path} does not answer as Chaosforge does (${sign}).`);
  }
}

function causeOf(error: unknown): string {
  const { cause, name } = error as { cause?: NodeJS.ErrnoException; name: string };
  return cause?.code ?? cause?.message ?? name;
}

function parseObject(text: string): { errors?: ApiError[] } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

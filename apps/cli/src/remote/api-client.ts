import { setTimeout as sleep } from 'node:timers/promises';
import { failureOf, fetchJson, readJson, send, type Requester } from '@chaosforge/client';
import type { ApiError, ErrorCode } from '@chaosforge/client/errors';
import { foldCode } from '@chaosforge/replay';
import { Failure } from '../exit.js';

const RETRY_MS_FIRST = 100;
const RETRY_MS_MAX = 5_000;
/** About a minute: long enough for a server to restart. */
const TRIES_MAX = 18;
/** A server that has never answered is more likely a mistyped address. */
const TRIES_MAX_AT_FIRST = 4;
/** For one call. The limits that a command can meet count over an hour at most. */
const LIMITED_SECONDS_MAX = 2 * 60 * 60;
const SERVER_FAULTS: readonly ErrorCode[] = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

/** The server understood, and said no. */
export class Refusal extends Failure {
  constructor(
    readonly code: ErrorCode,
    reason: string,
  ) {
    super(`${reason} (${code})`);
  }
}

interface Options {
  readonly token?: string | undefined;
  readonly signal?: AbortSignal;
  /** Is given a line to show for each wait that a person would notice. */
  readonly onWait?: (line: string) => void;
}

type Attempt<Answer> =
  | { outcome: 'answered'; answer: Answer }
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
  private callsLimited = 0;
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

  readonly request: Requester = (operation, ...[variables]) =>
    this.repeat('/graphql', () => send(operation, variables, this.connection));

  /** For a mutation that would do its work again if it were repeated. */
  readonly requestOnce: Requester = async (operation, ...[variables]) => {
    const attempt = await this.attempt('/graphql', send(operation, variables, this.connection));
    if (attempt.outcome === 'answered') return attempt.answer;
    const cause = attempt.outcome === 'lost' ? attempt.cause : 'RATE_LIMITED';
    throw new Failure(`No answer from ${this.origin} (${cause}). It may have taken effect.`);
  };

  get(path: string): Promise<unknown> {
    return this.repeat(path, () => fetchJson(path, this.connection));
  }

  /** Text of any length, as it arrives. */
  async *download(path: string): AsyncGenerator<string> {
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : undefined;
    try {
      const response = await fetch(this.origin + path, { headers });
      if (!response.ok || !response.body) await readJson(response);
      else yield* response.body.pipeThrough(new TextDecoderStream('utf-8', { ignoreBOM: true }));
    } catch (cause) {
      const error = failureOf(cause);
      if (error.code !== 'NETWORK' || error.extensions.status) throw this.refusal(path, error);
      throw new Failure(`The download from ${this.origin} broke off (${error.message}).`);
    }
  }

  async pause(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.options.signal });
  }

  private get connection(): { origin: string; token?: string } {
    return { origin: this.origin, token: this.token };
  }

  private async repeat<Answer>(path: string, call: () => Promise<Answer>): Promise<Answer> {
    for (let losses = 0, limitedSeconds = 0; ;) {
      const attempt = await this.attempt(path, call());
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
      if (attempt.outcome === 'answered') return attempt.answer;
      limitedSeconds += attempt.seconds;
      if (limitedSeconds > LIMITED_SECONDS_MAX) {
        throw new Failure(`The rate limit of ${this.origin} does not lift within two hours.`);
      }
      await this.waitOutLimit(attempt.seconds);
    }
  }

  /** Calls that were made at once meet a limit at once, and it is announced for the first alone. */
  private async waitOutLimit(seconds: number): Promise<void> {
    if (this.callsLimited++ === 0) {
      this.options.onWait?.(`The server's rate limit is reached. Waiting ${seconds} s.`);
    }
    await this.pause(seconds * 1000).finally(() => this.callsLimited--);
  }

  /** Sorts a call's outcome. It throws for those that another try would not change. */
  private async attempt<Answer>(path: string, call: Promise<Answer>): Promise<Attempt<Answer>> {
    try {
      return { outcome: 'answered', answer: await call };
    } catch (cause) {
      const error = failureOf(cause);
      const { code, message, extensions } = error;
      if (code === 'RATE_LIMITED') {
        return {
          outcome: 'limited',
          seconds: Math.max(Math.ceil(Number(extensions.retryAfterSeconds)) || 1, 1),
        };
      }
      if (SERVER_FAULTS.includes(code)) return { outcome: 'lost', cause: code };
      const serverIsDown = extensions.status === undefined || Number(extensions.status) >= 500;
      if (code === 'NETWORK' && serverIsDown) return { outcome: 'lost', cause: message };
      throw this.refusal(path, error);
    }
  }

  private refusal(path: string, { code, message }: ApiError): Failure {
    if (code !== 'NETWORK') return new Refusal(code, message);
    return new Failure(`${this.origin}${path} does not answer as Chaosforge does (${message}).`);
  }
}

import pg from 'pg';
import { SECOND_MS } from '../clock.js';
import { ConnectionError, SQLSTATE } from './errors.js';
import type { Timeouts } from './timeouts.js';

/** Past the server's own time-out, so that a server that is there always answers first. */
const ANSWER_GRACE_MS = 2 * SECOND_MS;
const CLOSE_GRACE_MS = SECOND_MS;
/** Longer than a pool keeps an idle connection, so only connections that are checked out get pinged. */
const QUIET_MS_MAX = 15 * SECOND_MS;

export interface DeadlineConfig extends pg.ClientConfig {
  timeouts: Timeouts;
}

type Callback = (error: unknown, result?: unknown) => void;

/**
 * A connection that is destroyed if the server falls silent, as it does in a failover. The driver's
 * `query_timeout` would fail the statement and leave the dead connection to the next borrower.
 */
export class DeadlineClient extends pg.Client {
  private readonly waitMs: number;
  private unanswered = 0;
  private answers = 0;
  private latest: Promise<unknown> = Promise.resolve();
  private lost = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(config: DeadlineConfig) {
    super(config);
    this.waitMs = config.timeouts.statementMs + ANSWER_GRACE_MS;
    // A pool stops listening while it lends a connection out, and an error with no listener ends the process.
    this.on('error', () => (this.lost = true));
    this.on('end', () => clearTimeout(this.timer));
  }

  // Only `never` fits the results of all its overloads. A pool passes a callback, and others none.
  override query(statement: unknown, values?: unknown, callback?: unknown): never {
    const send = (): Promise<unknown> => super.query(statement as string, values as unknown[]);
    // TypeORM sends several at once, which the driver is about to stop allowing.
    const answer = (this.latest = this.unanswered > 0 ? this.latest.then(send, send) : send());
    if (this.unanswered++ === 0) this.watch();
    const watched = answer.then(
      (result) => {
        this.answered();
        return result;
      },
      (error: unknown) => {
        this.answered();
        throw this.classify(error);
      },
    );
    if (!callback) return watched as never;
    const done = callback as Callback;
    return void watched.then((result) => done(undefined, result), done) as never;
  }

  /** The driver waits for the server to hang up, which a silent one never does. */
  override end(callback?: unknown): never {
    this.lost = true;
    setTimeout(() => this.connection.stream.destroy(), CLOSE_GRACE_MS).unref();
    const ended = super.end();
    if (callback) void ended.then(callback as () => void);
    return ended as never;
  }

  /** Fails whatever is under way on it. */
  private destroy(reason: string): void {
    this.lost = true;
    this.connection.stream.destroy(new Error(reason));
  }

  private answered(): void {
    this.unanswered -= 1;
    this.answers += 1;
    this.watch();
  }

  private classify(error: unknown): unknown {
    if (!(error instanceof pg.DatabaseError)) return this.lost ? new ConnectionError(error) : error;
    // A primary that has become a standby keeps its connections, and a new one finds its successor.
    if (error.code === SQLSTATE.readOnly) this.destroy('the server has become read-only');
    return error;
  }

  private watch(): void {
    clearTimeout(this.timer);
    if (this.lost) return;
    const { answers, waitMs } = this;
    // Timers run before sockets are read, so after a busy spell the answer may be there already.
    const giveUp = (): void =>
      void setImmediate(() => {
        if (this.answers === answers) this.destroy(`no answer in ${waitMs / SECOND_MS} s`);
      });
    this.timer = (
      this.unanswered > 0 ? setTimeout(giveUp, waitMs) : setTimeout(() => this.ping(), QUIET_MS_MAX)
    ).unref();
  }

  /**
   * A connection that only LISTENs would never notice a dead server.
   * One in a transaction is not pinged, as that would defeat the idle time-out.
   */
  private ping(): void {
    if (this.getTransactionStatus() !== 'I') return;
    (this as pg.Client).query('SELECT 1').catch(() => undefined);
  }
}

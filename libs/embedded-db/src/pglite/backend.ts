import type { PGlite } from '@electric-sql/pglite';
import type { Session, Settings } from './session.js';
import { FairLock } from './fair-lock.js';
import { bodyOf, message, readStrings, splitMessages, typeOf, type Message } from './wire.js';

/** How long a transaction may sit idle while others wait. Past this it is taken for a deadlock. */
const IDLE_TRANSACTION_MS_MAX = 10_000;

/** What a client is told as it connects. Drivers choose how to quote and parse by these. */
const REPORTED = `name IN ('server_version', 'server_encoding', 'client_encoding', 'DateStyle',
  'integer_datetimes', 'standard_conforming_strings', 'TimeZone')`;
const SET_BY_SESSION = `source = 'session' AND name NOT LIKE 'transaction%'`;

const isReady = (part: Message): boolean => typeOf(part) === 'Z';
const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;
const identifier = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/**
 * Shares PGlite's one connection between many sessions. A session's turn lasts until it is outside
 * any transaction, so every transaction runs alone and none can see another's unfinished work.
 */
export class Backend {
  parameters: Settings = {};
  private readonly sessions = new Set<Session>();
  private readonly lock = new FairLock<Session | this>();
  private settingsInForce = '';
  private idleWatch: NodeJS.Timeout | undefined;

  private constructor(private readonly pglite: PGlite) {}

  static async over(pglite: PGlite): Promise<Backend> {
    const backend = new Backend(pglite);
    backend.parameters = await backend.readSettings(REPORTED);
    return backend;
  }

  join(session: Session): void {
    this.sessions.add(session);
  }

  /** Runs a batch of messages in the session's turn, and sends it the answer. */
  async run(session: Session, batch: Message[]): Promise<void> {
    if (!session.socket.writable) return;
    if (!this.lock.heldBy(session)) {
      await this.lock.acquire(session);
      await this.applySettings(session.settings);
    }
    clearInterval(this.idleWatch);

    const answer = await this.exchange(batch.map((sent) => session.rewrite(sent)));
    // After an error PGlite says that it is ready too early, and so once too often.
    const synced = batch.some((sent) => 'QS'.includes(typeOf(sent)));
    const ready = synced ? answer.findLast(isReady) : undefined;
    const results = answer.filter((part) => !isReady(part));
    session.socket.write(Buffer.concat(ready ? [...results, ready] : results));

    // PGlite falls silent when its WebAssembly traps, as it does on very deep recursion.
    if (synced && !ready) session.terminate('XX000', 'PGlite could not finish the statement');
    else if (ready && bodyOf(ready).toString() === 'I') await this.endTurn(session);
    else this.watchIdle(session);
  }

  /** Undoes what a session left unfinished, and forgets it. */
  async leave(session: Session): Promise<void> {
    this.sessions.delete(session);
    if (this.lock.heldBy(session)) {
      clearInterval(this.idleWatch);
      // A Sync alone would commit a batch that was cut short, so an error comes first.
      const abort = message('P', '', 'the client has left', Buffer.alloc(2));
      await this.exchange([abort, message('S')]);
      if (!(await this.query('ROLLBACK')).some(isReady)) throw new Error('it no longer answers');
    } else {
      await this.lock.acquire(session);
    }
    const closes = [...session.statements].map((name) => message('C', `S${name}`));
    if (closes.length > 0) await this.exchange([...closes, message('S')]);
    await this.endTurn(session);
  }

  async vacuum(): Promise<void> {
    await this.lock.acquire(this);
    await this.applySettings({});
    await this.query('VACUUM ANALYZE');
    await this.query('CHECKPOINT');
    this.lock.release();
  }

  async close(): Promise<void> {
    await this.lock.acquire(this);
    await this.pglite.close();
  }

  private async endTurn(session: Session): Promise<void> {
    if (session.changed) {
      session.changed = false;
      session.settings = await this.readSettings(SET_BY_SESSION);
      this.settingsInForce = '';
      // One session's UNLISTEN must not stop the others' notifications.
      const channels = new Set([...this.sessions].flatMap((each) => [...each.channels]));
      await this.query([...channels].map((name) => `LISTEN ${identifier(name)}`).join(';'));
    }
    this.lock.release();
  }

  private watchIdle(session: Session): void {
    this.idleWatch = setInterval(() => {
      if (!this.lock.hasWaiters) return;
      const reason = 'PGlite runs one transaction at a time, and this one kept others waiting';
      session.terminate('25P03', reason);
    }, IDLE_TRANSACTION_MS_MAX);
  }

  private async applySettings(settings: Settings): Promise<void> {
    const sets = Object.entries(settings).map(
      ([name, value]) => `SELECT set_config(${literal(name)}, ${literal(value)}, false)`,
    );
    const statements = ['RESET ALL', ...sets];
    if (statements.join() === this.settingsInForce) return;
    // One by one, so that a setting that PGlite refuses does not take the others with it.
    for (const statement of statements) await this.query(statement);
    this.settingsInForce = statements.join();
  }

  private async readSettings(condition: string): Promise<Settings> {
    const answer = await this.query(
      `SELECT coalesce(json_object_agg(name, setting), '{}') FROM pg_settings WHERE ${condition}`,
    );
    const row = answer.find((part) => typeOf(part) === 'D');
    // A row begins with its count of columns and the first one's length.
    return row ? (JSON.parse(bodyOf(row).toString('utf8', 6)) as Settings) : {};
  }

  private query(sql: string): Promise<Message[]> {
    return this.exchange([message('Q', sql)]);
  }

  /** PGlite's answer, less the notifications, which go to the sessions that listen for them. */
  private async exchange(batch: Message[]): Promise<Message[]> {
    const chunks: Buffer[] = [];
    await this.pglite.execProtocolRawStream(Buffer.concat(batch), {
      onRawData: (chunk) => chunks.push(Buffer.from(chunk)),
    });
    const answer = splitMessages(Buffer.concat(chunks));
    for (const notification of answer.filter((part) => typeOf(part) === 'A')) {
      const [channel = ''] = readStrings(bodyOf(notification).subarray(4), 1).strings;
      for (const session of this.sessions) {
        if (session.channels.has(channel)) session.socket.write(notification);
      }
    }
    return answer.filter((part) => typeOf(part) !== 'A');
  }
}

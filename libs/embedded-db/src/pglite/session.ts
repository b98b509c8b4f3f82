import type { Socket } from 'node:net';
import { bodyOf, fatal, message, readStrings, typeOf, type Message } from './wire.js';

export type Settings = Record<string, string>;

const COMMENTS = /--.*|\/\*[^]*?\*\//g;
const LISTEN = /(?:^|;)\s*(un)?listen\s+(?:"((?:[^"]|"")+)"|([\w$]+|\*))/gi;
const MAY_SET = /(?:^|;)\s*(?:set\s+(?!local|transaction)|reset|discard)|set_config/i;

let sessionCount = 0;

/** What PostgreSQL keeps for each connection, and PGlite would share between all of them. */
export class Session {
  readonly channels = new Set<string>();
  /** Its prepared statements, by the names that they have in PGlite. */
  readonly statements = new Set<string>();
  /** Whether its settings or channels may have changed during this turn. */
  changed = false;
  private readonly prefix = `${(sessionCount += 1)}:`;

  constructor(
    readonly socket: Socket,
    public settings: Settings,
  ) {}

  /** Notes what a message does to the session, and keeps its statement names apart from others'. */
  rewrite(sent: Message): Message {
    const [type, body] = [typeOf(sent), bodyOf(sent)];
    switch (type) {
      case 'Q':
        this.track(body.toString('utf8', 0, body.length - 1));
        return sent;
      case 'P': {
        const { strings, rest } = readStrings(body, 2);
        const [name = '', sql = ''] = strings;
        this.track(sql);
        if (name) this.statements.add(this.prefixed(name));
        return message(type, this.prefixed(name), sql, rest);
      }
      case 'B': {
        const { strings, rest } = readStrings(body, 2);
        const [portal = '', name = ''] = strings;
        return name ? message(type, portal, this.prefixed(name), rest) : sent;
      }
      case 'D':
      case 'C': {
        // The target is `S` and a statement's name, or `P` and a portal's.
        const [target = ''] = readStrings(body, 1).strings;
        return target.startsWith('S') ? message(type, `S${this.prefixed(target.slice(1))}`) : sent;
      }
      default:
        return sent;
    }
  }

  /** Ends the connection with an error of the given SQLSTATE. */
  terminate(code: string, reason: string): void {
    this.socket.write(fatal(code, reason));
    this.socket.destroySoon();
  }

  private prefixed(name: string): string {
    return name && this.prefix + name;
  }

  private track(text: string): void {
    const sql = text.replace(COMMENTS, ' ');
    if (MAY_SET.test(sql)) this.changed = true;
    for (const [, un, quoted, bare = ''] of sql.matchAll(LISTEN)) {
      const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
      if (!un) this.channels.add(channel);
      else if (bare === '*') this.channels.clear();
      else this.channels.delete(channel);
      this.changed = true;
    }
  }
}

import type { Operation } from '@chaosforge/client';
import { PlayerId } from '@chaosforge/client/command';
import { foldCode } from '@chaosforge/replay';
import type { CommandModule } from '../define.js';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { ApiClient } from '../remote/api-client.js';
import { Teardown } from '../serve/teardown.js';
import { table, type Row } from '../table.js';
import type { Terminal } from '../terminal.js';

const POLL_MS = 500;
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

interface ConnectionOptions {
  readonly data: string;
  readonly server?: string;
  readonly token?: string;
}

/** How the command line spells a value of one of the API's enums. */
export type Choice<Value extends string> = Value extends `${infer Head}_${infer Tail}`
  ? Lowercase<`${Head}-${Tail}`>
  : Lowercase<Value>;

export interface ReasonOption {
  readonly reason: string;
}

/** The commands go through an API even on a local database, so they cannot differ from the site. */
export interface Connection {
  readonly api: ApiClient;
  /** Does one step of a bulk job, if this process has the database. False if there was none. */
  readonly advanceJob?: () => Promise<boolean>;
}

interface Change {
  readonly changed: boolean;
}

/** What every admin command works with. */
export class AdminClient {
  readonly api: ApiClient;

  constructor(
    private readonly connection: Connection,
    readonly terminal: Terminal,
  ) {
    this.api = connection.api;
  }

  /** It takes an id in place of a name too, since a deleted player has no name. */
  async playerId(name: string): Promise<string> {
    if (ID.test(name)) return name;
    const { player } = await this.api.request(PlayerId, { name });
    if (!player) throw new Failure(`There is no player called ${name}.`);
    return player.id;
  }

  /** Runs a mutation that takes an id and a reason, and says whether it changed anything. */
  async changeById(
    mutation: Operation<Change, { id: string; reason: string }>,
    typedId: string,
    { reason }: ReasonOption,
    done: string,
  ): Promise<void> {
    await this.change(this.api.request(mutation, { id: foldCode(typedId, 'id'), reason }), done);
  }

  /** Prints `done` if a mutation has changed anything. */
  async change(mutation: Promise<Change>, done: string): Promise<void> {
    const { changed } = await mutation;
    this.terminal.print({ changed }, changed ? done : 'Nothing changed.');
  }

  /** A line of JSON for each item, or a table of them all. */
  list<Item>(items: readonly Item[], rowOf: (item: Item) => Row): void {
    if (items.length === 0) this.terminal.note('There are none.');
    const [heading = '', ...lines] = table(items.map(rowOf));
    items.forEach((item, index) =>
      this.terminal.print(item, [...(index === 0 ? [heading] : []), lines[index] ?? '']),
    );
  }

  /** Gives a bulk job time to advance, or advances it. */
  async waitForJob(): Promise<void> {
    if (!(await this.connection.advanceJob?.())) await this.api.pause(POLL_MS);
  }
}

type Work<Options> = (
  admin: AdminClient,
  options: Options,
  operands: string[],
) => Promise<ExitStatus> | Promise<void>;

export function adminCommand<Options = ReasonOption>(work: Work<Options>): CommandModule {
  return {
    run: (options: Options & ConnectionOptions, terminal, operands) =>
      Teardown.after(async (teardown) => {
        const admin = new AdminClient(await connect(options, terminal, teardown), terminal);
        return (await work(admin, options, operands)) ?? EXIT.success;
      }),
  };
}

async function connect(
  { data, server, token }: ConnectionOptions,
  terminal: Terminal,
  teardown: Teardown,
): Promise<Connection> {
  if (server && token) {
    return { api: new ApiClient(server, { token, onWait: (line) => terminal.note(line) }) };
  }
  if (server) throw new Failure('--server needs a --token: `chaosforge admin login` gives one.');
  // Whoever gives a token means a server, and must not act on the local database by mistake.
  if (token) throw new Failure('A token is given, but no --server.');
  return (await import('./local.js')).connectLocally(data, teardown);
}

/** A time to the minute, in UTC. */
export function minuteOf(time: string | null): string {
  return time?.slice(0, 16).replace('T', ' ') ?? '';
}

/** The API's enum value for a choice of the command line, such as CLEAR_TIME for clear-time. */
export function enumOf<Value extends string>(choice: Choice<Value> | undefined): Value | undefined {
  return choice?.toUpperCase().replace('-', '_') as Value | undefined;
}

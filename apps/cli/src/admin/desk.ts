import { foldCode } from '@chaosforge/replay';
import type { CommandModule } from '../define.js';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { ApiClient } from '../remote/api-client.js';
import { Teardown } from '../serve/teardown.js';
import { table, type Cell } from '../table.js';
import type { Terminal } from '../terminal.js';

const POLL_MS = 500;
const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

interface PlaceOptions {
  readonly data: string;
  readonly server?: string;
  readonly token?: string;
}

export interface Reasoned {
  readonly reason: string;
}

/** Where the commands act. Near or far it is the API, so they cannot differ from the site. */
export interface Place {
  readonly api: ApiClient;
  /** Does a little of a bulk job, if this process can. */
  readonly lendAHand?: () => Promise<boolean>;
}

/** What every admin command works with. */
export class Desk {
  readonly api: ApiClient;

  constructor(
    private readonly place: Place,
    readonly terminal: Terminal,
  ) {
    this.api = place.api;
  }

  /** An id stands for itself, as a deleted player has nothing else. */
  async playerId(name: string): Promise<string> {
    if (ID.test(name)) return name;
    const { player } = await this.api.graphql<{ player: { id: string } | null }>(
      'query ($name: String!) { player(name: $name) { id } }',
      { name },
    );
    if (!player) throw new Failure(`There is no player called ${name}.`);
    return player.id;
  }

  /** Runs a mutation that takes an id and a reason, and says whether it changed anything. */
  async act(mutation: string, typedId: string, { reason }: Reasoned, done: string): Promise<void> {
    const id = foldCode(typedId, 'id');
    const field = `${mutation}(id: $id, reason: $reason)`;
    await this.change(`($id: ID!, $reason: String!) { changed: ${field} }`, { id, reason }, done);
  }

  /** The same for any mutation whose answer is called `changed`. */
  async change(mutation: string, variables: object, done: string): Promise<void> {
    const { changed } = await this.api.graphql<{ changed: boolean }>(
      `mutation ${mutation}`,
      variables,
    );
    this.terminal.print({ changed }, changed ? done : 'Nothing changed.');
  }

  /** A line of JSON for each item, or a table of them all. */
  list<Item>(items: readonly Item[], rowOf: (item: Item) => Record<string, Cell>): void {
    if (items.length === 0) this.terminal.note('There are none.');
    const [heading = '', ...lines] = table(items.map(rowOf));
    items.forEach((item, index) =>
      this.terminal.print(item, [...(index === 0 ? [heading] : []), lines[index] ?? '']),
    );
  }

  /** Lets a bulk job get on. */
  async wait(): Promise<void> {
    if (!(await this.place.lendAHand?.())) await this.api.pause(POLL_MS);
  }
}

type Work<Options> = (
  desk: Desk,
  options: Options,
  operands: string[],
) => Promise<ExitStatus> | Promise<void>;

export function atDesk<Options = Reasoned>(work: Work<Options>): CommandModule {
  return {
    async run(options: Options & PlaceOptions, terminal: Terminal, operands: string[]) {
      const teardown = new Teardown();
      try {
        const desk = new Desk(await placeOf(options, terminal, teardown), terminal);
        return (await work(desk, options, operands)) ?? EXIT.success;
      } finally {
        await teardown.run();
      }
    },
  };
}

async function placeOf(
  { data, server, token }: PlaceOptions,
  terminal: Terminal,
  teardown: Teardown,
): Promise<Place> {
  if (server && token) {
    return { api: new ApiClient(server, { token, onWait: (line) => terminal.note(line) }) };
  }
  if (server) throw new Failure('--server needs a --token: `chaosforge admin login` gives one.');
  // Somebody who forgot --server means another database than the one that is at hand.
  if (token) throw new Failure('A token is given, but no --server.');
  return (await import('./local.js')).openLocally(data, teardown);
}

/** A time to the minute, in UTC. */
export function minuteOf(time: string | null): string {
  return time?.slice(0, 16).replace('T', ' ') ?? '';
}

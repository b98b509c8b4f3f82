import { RunSync } from '@/play/run/run-sync';
import { RunStore } from '@/play/run/run-store';
import { isRanked } from '@/play/run/save-format';
import { SaveStorage } from '@/play/run/save-storage';
import { aTab } from '../a-run';
import { refusal, Server } from './server';

/** A request, which the test hands to the server and answers when and if it likes. */
export interface Flight {
  readonly sentAt: number;
  arrive(): void;
  land(): void;
  lose(): void;
}

/** One cookie, one `localStorage` and one network. */
export class Browser {
  readonly stored = new Map<string, string>();
  readonly flights = new Set<Flight>();
  cookie: string | null = null;
  offline = false;
  step = 0;
  /** What went out for the run of a player whom the browser knew to have left. */
  readonly misdirected = [];

  constructor(readonly server: Server) {}

  /** The reply waits for `land`, so the server can have acted on a request that is then lost. */
  send(handle: (player: string | null) => unknown): Promise<unknown> {
    const { cookie, flights, step } = this;
    if (this.offline) return Promise.reject(refusal('NETWORK'));
    return new Promise((resolve, reject) => {
      let settle;
      const flight: Flight = {
        sentAt: step,
        arrive() {
          try {
            const reply = settle ? undefined : structuredClone(handle(cookie));
            settle ??= () => resolve(reply);
          } catch (cause) {
            settle = () => reject(cause);
          }
        },
        land() {
          flight.arrive();
          flights.delete(flight);
          settle();
        },
        lose() {
          flights.delete(flight);
          reject(refusal('NETWORK'));
        },
      };
      flights.add(flight);
    });
  }
}

/** A page from its loading to its closing, wired to the store and the sync as the views are. */
export class Page {
  readonly storage;
  readonly api;
  store: RunStore | null = null;
  /** The runs that the lobby listed when it last looked. */
  listed = [];
  private closed = false;
  private stop = () => undefined;

  constructor(
    private readonly browser: Browser,
    readonly session = new Map<string, string>(),
  ) {
    this.storage = aTab(browser.stored, session);
    const names = ['start', 'openRun', 'advance', 'submit', 'read'];
    const calls = names.map((name) => [name, (...given) => this.call(name, ...given)]);
    this.api = { ...Object.fromEntries(calls), watch: () => () => undefined };
  }

  /** A closed page sends nothing, and hears no reply. */
  async request(handle) {
    const never = new Promise(() => undefined);
    if (this.closed) return never;
    return this.browser.send(handle).finally(() => (this.closed ? never : undefined));
  }

  readonly refresh = async () => this.storage.signedInAs(await this.request((player) => player));

  open(run) {
    this.stop();
    const store = new RunStore(new SaveStorage(this.storage), run);
    const follow = () => {
      store.pull();
      if (store.closeReason && this.store === store) this.toLobby();
    };
    this.store = store;
    store.saves.enter(run);
    const stops = [this.storage.subscribe(follow)];
    if (isRanked(run.save)) stops.push(new RunSync(store, this.api).watch());
    this.stop = () => void stops.splice(0).forEach((stop) => stop());
    follow();
  }

  toLobby() {
    this.stop();
    this.store = null;
    this.listed = new SaveStorage(this.storage).runs();
  }

  close() {
    this.closed = true;
    this.stop();
  }

  private call(name, ...given) {
    const { server, misdirected } = this.browser;
    const owner = server.runs.get(given[0])?.ticket.playerId;
    const believed = this.storage.player;
    if (!this.closed && owner && owner !== believed) misdirected.push([name, ...given]);
    return this.request((player) => {
      // As the API does with the header that names the page's player.
      if (name === 'start' && player !== believed) throw refusal('PLAYER_CHANGED');
      return server[name](player, ...given);
    });
  }
}

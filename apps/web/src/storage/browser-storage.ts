import { migrateRelease1 } from './release-1';
import { SafeStorage, StorageScope, type WebStorage } from './storage-scope';

/** Stands in for a player's id while nobody is signed in. */
export const VISITOR = 'visitor';

const PLAYER = 'player';
const ABSENT_SINCE = 'absent-since';
const ABSENCE_MS_MAX = 30 * 24 * 60 * 60 * 1000;

/** All that the site keeps in a browser. Each thing is the device's, a tab's or one player's. */
export class BrowserStorage {
  /** Preferences that say nothing about anybody, such as the volume. */
  readonly device: StorageScope;
  readonly tab: StorageScope;
  private readonly listeners = new Set<() => void>();
  private changes = 0;

  constructor(local: () => WebStorage, session: () => WebStorage) {
    this.device = new StorageScope(new SafeStorage(local, this.announce), 'chaosforge.');
    this.tab = new StorageScope(new SafeStorage(session, this.announce), 'chaosforge.');
  }

  /** The player whom the server last reported to any tab. All tabs share it, as they share the cookie. */
  get player(): string {
    return this.device.read(PLAYER) ?? VISITOR;
  }

  of(player: string): StorageScope {
    return this.device.within(PLAYER).within(player);
  }

  /** Records who the server says is signed in, and moves a visitor's data to that player. */
  signedInAs(id: string | null): void {
    const player = id ?? VISITOR;
    migrateRelease1(this, player);
    const [visitors, own] = [this.of(VISITOR), this.of(player)];
    for (const name of visitors.names()) if (own.read(name) === null) visitors.move(name, own);
    this.device.write(PLAYER, id);
    this.expireAbsentPlayers();
  }

  /** Erases what a player has here, but for the `spared` names: at sign-out, and at deletion. */
  forget(player: string, spared: readonly string[] = []): void {
    if (this.player === player) {
      this.device.write(PLAYER, null);
      for (const name of this.tab.names()) this.tab.write(name, null);
    }
    const own = this.of(player);
    for (const name of own.names()) if (!spared.includes(name)) own.write(name, null);
  }

  /** Grows with every change, in this tab or another. */
  readonly version = (): number => this.changes;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Calls back whenever any tab finds that another player, or nobody, is signed in. */
  onPlayerChange(listener: () => void): () => void {
    let last = this.player;
    return this.subscribe(() => {
      if (this.player === last) return;
      last = this.player;
      listener();
    });
  }

  /** Tells the listeners that something may have changed. */
  readonly announce = (): void => {
    this.changes++;
    for (const listener of [...this.listeners]) listener();
  };

  /** Old data must expire, since a browser is not told of an account deleted on another device. */
  private expireAbsentPlayers(): void {
    const names = this.device.within(PLAYER).names();
    for (const player of new Set(names.flatMap((name) => name.split('.', 1)))) {
      const own = this.of(player);
      const since = own.read(ABSENT_SINCE);
      if (player === this.player || player === VISITOR) own.write(ABSENT_SINCE, null);
      else if (since === null) own.write(ABSENT_SINCE, String(Date.now()));
      else if (Date.now() - Number(since) > ABSENCE_MS_MAX) this.forget(player);
    }
  }
}

export const browserStorage = new BrowserStorage(
  () => localStorage,
  () => sessionStorage,
);

if (typeof window !== 'undefined') {
  addEventListener('storage', browserStorage.announce);
  // A page that comes back from the back-forward cache has heard of no change meanwhile.
  addEventListener('pageshow', browserStorage.announce);
}

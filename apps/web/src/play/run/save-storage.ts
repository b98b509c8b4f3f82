import { ApiError } from '@chaosforge/client/errors';
import { rulesetOf } from '@chaosforge/content';
import type { BrowserStorage } from '@/storage/browser-storage';
import type { StorageScope } from '@/storage/storage-scope';
import { hasEnded, hasUnsyncedMoves, restored, type Progress } from './progress';
import { decodeSave, encodeSave, isRanked, type SavedRun, type SaveFault } from './save-format';

/** Enough for a Practice run in each of a few tabs, and few enough to list in the lobby. */
const PRACTICE_RUNS_MAX = 3;

const RUN = 'run';
const CURRENT = 'current';
const DAMAGE = 'damage';
const IN_LOBBY = '';

export const idOf = ({ save }: Progress): string => save.ticket.runId;

export function playerChanged(): ApiError {
  const message = 'Another player has signed in.';
  return new ApiError('PLAYER_CHANGED', message);
}

function parse(id: string, text: string): Progress | SaveFault {
  const save = decodeSave(text);
  if (typeof save === 'string') return save;
  if (!rulesetOf(save.ticket.ruleset)) return 'newer';
  return (save.ticket.runId === id && restored(save)) || 'damaged';
}

/** One player's saved runs, each under its own id, and which of them this tab plays. */
export class SaveStorage {
  private readonly own: StorageScope;
  private readonly runScope: StorageScope;
  /** Reading a save plays its whole run, so that is done once for each text. */
  private readonly parsed = new Map<string, { text: string; run: Progress | SaveFault }>();

  constructor(
    readonly storage: BrowserStorage,
    readonly player = storage.player,
    /** Saves under another name are no part of the lobby's list. */
    scopeName = RUN,
  ) {
    this.own = storage.of(player);
    this.runScope = this.own.within(scopeName);
  }

  /** Nothing is played or sent for a player who is no longer the one signed in. */
  get signedIn(): boolean {
    return this.storage.player === this.player;
  }

  mayPlay(save: SavedRun): boolean {
    return this.signedIn && (!isRanked(save) || save.ticket.playerId === this.player);
  }

  isDurable(id: string): boolean {
    return this.runScope.isDurable(id);
  }

  load(id: string): Progress | SaveFault | null {
    const text = this.runScope.read(id);
    if (text === null) return null;
    const known = this.parsed.get(id);
    if (known?.text === text) return known.run;
    const run = parse(id, text);
    this.parsed.set(id, { text, run });
    return run;
  }

  /** Those that can be played, the latest first. */
  runs(): Progress[] {
    const all = this.runScope.names().map((id) => this.load(id));
    return all
      .filter((run) => run !== null && typeof run !== 'string')
      .sort((one, other) => other.save.savedAt - one.save.savedAt);
  }

  /** Saves a new run. If it is there already, that copy is kept and returned, with all its moves. */
  add(save: SavedRun): Progress {
    const { runId, ruleset } = save.ticket;
    if (!this.mayPlay(save)) throw playerChanged();
    this.setDamagedAside();
    const kept = this.load(runId);
    if (kept !== null && kept !== 'newer' && kept !== 'damaged') return kept;
    const run = kept === 'newer' ? null : restored({ ...save, savedAt: Date.now() });
    if (!run) {
      const message = `This page cannot play that run of ruleset ${ruleset}.`;
      throw new ApiError('UNPLAYABLE', message);
    }
    this.makeRoomFor(save);
    this.write(run);
    return run;
  }

  /** Stores a later revision of a run. An older one, or one of a run that has gone, is ignored. */
  replace(run: Progress): void {
    const kept = this.load(idOf(run));
    if (kept !== null && typeof kept !== 'string' && kept.save.revision < run.save.revision)
      this.write(run);
  }

  remove(id: string): void {
    this.runScope.write(id, null);
    if (this.own.read(CURRENT) === id) this.own.write(CURRENT, null);
  }

  /** Removes every save, sound or not, but this one. */
  keepOnly(id: string): void {
    for (const name of this.runScope.names()) if (name !== id) this.remove(name);
  }

  /** The Practice run that is deleted if another is started. */
  get nextToEvict(): Progress | undefined {
    const open = this.runs().filter((run) => !isRanked(run.save) && !hasEnded(run));
    return open.length < PRACTICE_RUNS_MAX ? undefined : open.at(-1);
  }

  /** This tab's run. A new tab takes the one that was entered last. */
  get current(): Progress | null {
    const run = this.load(this.storage.tab.read(RUN) ?? this.own.read(CURRENT) ?? IN_LOBBY);
    return typeof run === 'string' ? null : run;
  }

  enter(run: Progress): void {
    this.storage.tab.write(RUN, idOf(run));
    this.own.write(CURRENT, idOf(run));
  }

  leave(): void {
    const { tab } = this.storage;
    if (this.own.read(CURRENT) === tab.read(RUN)) this.own.write(CURRENT, null);
    tab.write(RUN, IN_LOBBY);
  }

  /** Why some save cannot be used. One from a newer page stays where that page will look. */
  get fault(): SaveFault | null {
    if (this.own.read(DAMAGE) !== null) return 'damaged';
    return this.runScope.names().some((id) => this.load(id) === 'newer') ? 'newer' : null;
  }

  setDamagedAside(): void {
    for (const id of this.runScope.names().filter((name) => this.load(name) === 'damaged')) {
      this.runScope.move(id, this.own.within('set-aside'));
      this.own.write(DAMAGE, id);
    }
  }

  dismissDamage(): void {
    this.own.write(DAMAGE, null);
  }

  /** Erases all that the player has here, but for ranked moves that the server does not have. */
  clear(): void {
    const unsynced = this.runs().filter((run) => isRanked(run.save) && hasUnsyncedMoves(run));
    this.storage.forget(
      this.player,
      unsynced.map((run) => `${RUN}.${idOf(run)}`),
    );
  }

  private makeRoomFor(save: SavedRun): void {
    const ranked = isRanked(save);
    const done = this.runs().filter(
      (run) => isRanked(run.save) === ranked && hasEnded(run) && !(ranked && hasUnsyncedMoves(run)),
    );
    for (const run of [...done, ranked ? undefined : this.nextToEvict])
      if (run) this.remove(idOf(run));
  }

  private write(run: Progress): void {
    const text = encodeSave(run.save);
    this.parsed.set(idOf(run), { text, run });
    this.runScope.write(idOf(run), text);
  }
}

import { randomUUID } from 'node:crypto';
import { loadConfig, type Config } from '@chaosforge/platform';
import { DataFolder, engineOf, engineSetting, startDatabase } from '@chaosforge/embedded-db';
import { Failure } from '../exit.js';
import { movedAway, readMoveNote, removeMoveNote } from './move-note.js';
import type { Teardown } from './teardown.js';

const ENGINE_NAMES = { postgres: 'PostgreSQL', pglite: 'PGlite' };
const SIGNING_KEY = 'signing-key';

interface OpenOptions {
  /** Opens a folder that has been moved. It is safe only for a command that gives out no keys. */
  readonly evenIfMoved?: boolean;
}

export interface OpenDatabase {
  readonly url: string;
  /** Where the data is, in words that hold no password. */
  readonly place: string;
  /** Resolves if an embedded database ends of itself. */
  readonly failure: Promise<Error>;
}

/** The database and the signing key: those that the settings name, or else the data folder's. */
export class Storage {
  private readonly engine = engineSetting();
  private opened: DataFolder | undefined;

  constructor(
    private readonly path: string,
    private readonly teardown: Teardown,
  ) {}

  /** Checks every setting, even before an embedded database has been started and has a URL. */
  settings(overrides: NodeJS.ProcessEnv = {}): Config {
    const DATABASE_URL = givenUrl() ?? `postgres://:${randomUUID()}@embedded`;
    return loadConfig({ ...process.env, DATABASE_URL, ...overrides });
  }

  async database(): Promise<OpenDatabase> {
    const given = givenUrl();
    if (given) return { url: given, place: 'DATABASE_URL', failure: new Promise(() => undefined) };
    return this.folderDatabase();
  }

  /** The folder's own database, whatever `DATABASE_URL` says. */
  async folderDatabase({ evenIfMoved }: OpenOptions = {}): Promise<OpenDatabase> {
    const folder = this.folder();
    const move = readMoveNote(folder);
    if (move && !evenIfMoved) throw movedAway(folder, move);
    // In a move to another engine, the setting is meant for the target.
    const database = await startDatabase(folder, { engine: evenIfMoved ? undefined : this.engine });
    this.teardown.add(() => database.stop());
    return { ...database, place: `${ENGINE_NAMES[database.engine]} in ${folder.path}` };
  }

  /** Lets `chaosforge admin` reach an embedded database while this process holds its folder. */
  share({ url }: OpenDatabase): void {
    if (!givenUrl()) this.folder().share(url);
  }

  /** Joins the database that a running `serve` shares, or else opens it. It never makes a new one. */
  async existingDatabaseUrl(options?: OpenOptions): Promise<string> {
    const url = givenUrl() ?? DataFolder.sharedBy(this.path);
    if (url) return url;
    if (engineOf(this.path)) return (await this.folderDatabase(options)).url;
    throw new Failure(`There is no database in ${this.path}: give --data, or set DATABASE_URL.`);
  }

  signingKey(): string {
    return this.folder().secret(SIGNING_KEY);
  }

  renewSigningKey(): string {
    this.folder().remove(SIGNING_KEY);
    return this.signingKey();
  }

  /** With `DATABASE_URL` there is no other folder, and the key stays where it is. */
  adoptSigningKey(source: Storage): void {
    const key = source.folder().read(SIGNING_KEY);
    if (key === undefined || givenUrl() || this.folder().read(SIGNING_KEY)) return;
    this.folder().write(SIGNING_KEY, key);
  }

  /** Lets a folder that this command has opened be served again. */
  forgetMove(): void {
    if (this.opened) removeMoveNote(this.opened);
  }

  /** The data folder, which the first call locks. */
  folder(): DataFolder {
    if (this.opened) return this.opened;
    const folder = DataFolder.open(this.path);
    this.teardown.add(() => folder.close());
    return (this.opened = folder);
  }
}

export function givenUrl(): string | undefined {
  const url = process.env.DATABASE_URL;
  return url === '' ? undefined : url;
}

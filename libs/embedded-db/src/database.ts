import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.js';
import { DataFolderError } from './errors.js';
import { startPglite } from './pglite/start.js';
import { findPostgres } from './postgres/programs.js';
import { startPostgres } from './postgres/start.js';
import { HOST, USER, type Server } from './server.js';

const ENGINES = ['postgres', 'pglite'] as const;
export type Engine = (typeof ENGINES)[number];

export interface DatabaseOptions {
  /** By default the engine that made the folder, else PostgreSQL if installed, else PGlite. */
  readonly engine?: Engine | undefined;
  /** For data that is thrown away: the engine does not wait for the disk. */
  readonly disposable?: boolean;
}

export interface EmbeddedDatabase extends Omit<Server, 'port'> {
  readonly engine: Engine;
  /** Holds the password. */
  readonly url: string;
}

/** The engine that `CHAOSFORGE_DB_ENGINE` asks for, if any. */
export function engineSetting(env: NodeJS.ProcessEnv = process.env): Engine | undefined {
  const value = env.CHAOSFORGE_DB_ENGINE;
  const engine = ENGINES.find((known) => known === value);
  if (value && !engine) {
    throw new DataFolderError(`CHAOSFORGE_DB_ENGINE must be postgres or pglite, not "${value}".`);
  }
  return engine;
}

export async function startDatabase(
  folder: DataFolder,
  options: DatabaseOptions = {},
): Promise<EmbeddedDatabase> {
  const engine = chooseEngine(folder, options.engine);
  const cluster = join(folder.path, engine);
  const password = folder.secret('database-password');
  const { disposable = false } = options;
  const { port, ...server } =
    engine === 'postgres'
      ? await startPostgres(cluster, password, disposable)
      : await startPglite(cluster, password, disposable);
  return { ...server, engine, url: `postgres://${USER}:${password}@${HOST}:${port}/postgres` };
}

/** The engine that made the database in a folder, if there is one. */
export function engineOf(path: string): Engine | undefined {
  return ENGINES.find((engine) => existsSync(join(path, engine)));
}

function chooseEngine(folder: DataFolder, wanted: Engine | undefined): Engine {
  const maker = engineOf(folder.path);
  if (maker && wanted && maker !== wanted) {
    throw new DataFolderError(
      `The data folder ${folder.path} was made by ${maker}, and ${wanted} cannot read it: unset CHAOSFORGE_DB_ENGINE, or choose another folder.`,
    );
  }
  return maker ?? wanted ?? (findPostgres() ? 'postgres' : 'pglite');
}

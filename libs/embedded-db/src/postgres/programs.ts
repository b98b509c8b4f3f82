import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** The oldest release that the job queue accepts. */
export const MAJOR_MIN = 14;

/** Where packagers put one folder for each release: Debian, Red Hat, Homebrew, Postgres.app. */
const RELEASE_FOLDERS: readonly (readonly [parent: string, name: RegExp])[] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql/],
  ['/usr/local/opt', /^postgresql/],
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/],
];

export interface PostgresPrograms {
  readonly folder: string;
  readonly major: number;
}

/** The machine's PostgreSQL of the given major release, or else its newest usable one. */
export function findPostgres(major?: number): PostgresPrograms | undefined {
  return candidateFolders()
    .filter((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))))
    .map((folder) => ({ folder: resolve(folder), major: majorIn(folder) }))
    .sort((a, b) => b.major - a.major)
    .find((found) => (major === undefined ? found.major >= MAJOR_MIN : found.major === major));
}

function candidateFolders(): string[] {
  const { CHAOSFORGE_POSTGRES_BIN: chosen, PATH = '' } = process.env;
  if (chosen) return [chosen];
  const packaged = RELEASE_FOLDERS.filter(([parent]) => existsSync(parent)).flatMap(
    ([parent, name]) =>
      readdirSync(parent)
        .filter((entry) => name.test(entry))
        .map((entry) => join(parent, entry, 'bin')),
  );
  return [...PATH.split(delimiter).filter(Boolean), ...packaged];
}

function majorIn(folder: string): number {
  const { status, stdout } = spawnSync(join(folder, 'postgres'), ['--version'], {
    encoding: 'utf8',
  });
  return status === 0 ? Number(/\d+/.exec(stdout)?.[0] ?? 0) : 0;
}

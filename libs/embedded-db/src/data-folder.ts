import { randomBytes, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { DataFolderError } from './errors.js';
import { isRunning, markOf, readMark } from './process-mark.js';

const CLAIMS = 'claims';
const SECRET_BYTES = 32;

/** A private folder that one process at a time may use. */
export class DataFolder {
  private constructor(
    readonly path: string,
    private readonly claim: string,
  ) {}

  /** Makes the folder if need be, and locks it until `close()` or the end of this process. */
  static open(location: string): DataFolder {
    const path = resolve(location);
    try {
      makePrivate(path);
      return new DataFolder(path, claim(path));
    } catch (error) {
      if (error instanceof DataFolderError) throw error;
      throw new DataFolderError(
        `Cannot use ${path} as the data folder (${(error as Error).message}).`,
      );
    }
  }

  /** What the process that holds the folder has shared, if it is still running. */
  static sharedBy(location: string): string | undefined {
    const claims = join(location, CLAIMS);
    try {
      const held = fs.readdirSync(claims).find((name) => {
        const holder = readMark(join(claims, name));
        return holder && isRunning(holder);
      });
      if (!held) return undefined;
      return (JSON.parse(fs.readFileSync(join(claims, held), 'utf8')) as { note?: string }).note;
    } catch {
      // No folder, or its holder has just left. Opening it will say what is wrong, if anything.
      return undefined;
    }
  }

  /** Leaves a note for this user's other processes. It is part of the lock, and lapses with it. */
  share(note: string): void {
    writeWhole(this.claim, JSON.stringify({ ...markOf(process.pid), note }));
  }

  /** 32 random bytes in hex, made at the first call and the same ever after. */
  secret(name: string): string {
    const file = join(this.path, name);
    if (!fs.existsSync(file)) writeWhole(file, `${randomBytes(SECRET_BYTES).toString('hex')}\n`);
    fs.chmodSync(file, 0o600);
    const secret = fs.readFileSync(file, 'utf8').trim();
    if (!/^[0-9a-f]{64}$/.test(secret)) {
      throw new DataFolderError(`${file} is damaged: restore it from a backup.`);
    }
    return secret;
  }

  close(): void {
    fs.rmSync(this.claim, { force: true });
  }
}

/**
 * A folder that held other files before ours (`--data .`) keeps its mode, as it is not ours to
 * close. Whatever we put in it is private by its own mode.
 */
function makePrivate(path: string): void {
  fs.mkdirSync(path, { recursive: true });
  if (fs.readdirSync(path).length === 0) fs.chmodSync(path, 0o700);
  fs.mkdirSync(join(path, CLAIMS), { recursive: true, mode: 0o700 });
}

/**
 * Each contender files a claim and only then looks for others, so two can never both win. With
 * one shared lock file, two that found it stale at once could each remove the other's new lock.
 */
function claim(path: string): string {
  const claims = join(path, CLAIMS);
  const own = join(claims, randomUUID());
  fs.writeFileSync(own, JSON.stringify(markOf(process.pid)));

  for (const other of fs.readdirSync(claims).map((name) => join(claims, name))) {
    const holder = other === own ? undefined : readMark(other);
    if (!holder) continue;
    if (isRunning(holder)) {
      fs.rmSync(own);
      throw new DataFolderError(
        `The data folder ${path} is in use by process ${holder.pid}: stop it, or choose another folder.`,
      );
    }
    fs.rmSync(other, { force: true });
  }
  return own;
}

/** After a crash or a power cut the file is either whole or absent. */
function writeWhole(file: string, text: string): void {
  const draft = `${file}.new`;
  const descriptor = fs.openSync(draft, 'w', 0o600);
  try {
    fs.writeSync(descriptor, text);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, file);
}

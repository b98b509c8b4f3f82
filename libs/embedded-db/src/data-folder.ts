import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { FolderLock, CLAIMS } from './folder-lock.js';
import { makeFolder, syncPath, writeAtomically } from './disk.js';
import { DataFolderError } from './errors.js';

const SECRET_BYTES = 32;

/** A private folder that one process at a time may use. */
export class DataFolder {
  private constructor(
    readonly path: string,
    private readonly lock: FolderLock,
  ) {}

  /** Makes the folder if need be, and locks it until `close()` or the end of this process. */
  static open(location: string): DataFolder {
    const path = resolve(location);
    try {
      makePrivate(path);
      return new DataFolder(path, FolderLock.take(path));
    } catch (error) {
      if (error instanceof DataFolderError) throw error;
      throw new DataFolderError(
        `Cannot use ${path} as the data folder (${(error as Error).message}).`,
      );
    }
  }

  /** What the process that holds the folder has shared, if it is still running. */
  static sharedBy(location: string): string | undefined {
    try {
      return FolderLock.sharedBy(location);
    } catch {
      // Opening the folder will say what is wrong with it, if anything.
      return undefined;
    }
  }

  /** Leaves a note for this user's other processes. It is part of the lock, and lapses with it. */
  share(note: string): void {
    this.lock.share(note);
  }

  /** 32 random bytes in hex, made at the first call and the same until the file is removed. */
  secret(name: string): string {
    const file = join(this.path, name);
    if (!fs.existsSync(file)) this.write(name, `${randomBytes(SECRET_BYTES).toString('hex')}\n`);
    fs.chmodSync(file, 0o600);
    const secret = fs.readFileSync(file, 'utf8').trim();
    if (!/^[0-9a-f]{64}$/.test(secret)) {
      throw new DataFolderError(`${file} is damaged: restore it from a backup.`);
    }
    return secret;
  }

  read(name: string): string | undefined {
    const file = join(this.path, name);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
  }

  /** The file is private, and whole on the disk when this returns. */
  write(name: string, text: string): void {
    writeAtomically(join(this.path, name), text);
  }

  remove(name: string): void {
    fs.rmSync(join(this.path, name), { force: true });
    syncPath(this.path);
  }

  close(): void {
    this.lock.release();
  }
}

/**
 * A folder that held other files before ours (`--data .`) keeps its mode, as it is not ours to
 * close. Whatever we put in it is private by its own mode.
 */
function makePrivate(path: string): void {
  makeFolder(path);
  if (fs.readdirSync(path).length === 0) fs.chmodSync(path, 0o700);
  fs.mkdirSync(join(path, CLAIMS), { recursive: true, mode: 0o700 });
}

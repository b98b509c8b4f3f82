import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

/** Waits until an open file, or the list of an open folder's entries, is on the disk. */
export function syncDescriptor(descriptor: number): void {
  // Windows cannot sync a folder. Its file system journals their entries.
  if (process.platform === 'win32' && fs.fstatSync(descriptor).isDirectory()) return;
  fs.fsyncSync(descriptor);
}

/** A new or renamed file outlasts a power cut only once its folder has been synced too. */
export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? 'r' : 'r+');
  try {
    syncDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const entry of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    syncPath(join(folder, entry));
  }
  syncPath(folder);
}

/** Makes a folder and any that are missing above it, all of which outlast a power cut. */
export function makeFolder(path: string): void {
  if (fs.existsSync(path)) return;
  makeFolder(dirname(path));
  fs.mkdirSync(path, { recursive: true });
  syncPath(dirname(path));
}

/** After a crash or a power cut the file is either whole or as it was. */
export function writeAtomically(file: string, text: string): void {
  const draft = `${file}.new`;
  fs.writeFileSync(draft, text, { mode: 0o600 });
  syncPath(draft);
  fs.renameSync(draft, file);
  syncPath(dirname(file));
}

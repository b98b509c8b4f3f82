import type { DataFolder } from '@chaosforge/embedded-db';
import { Failure } from '../exit.js';

const FILE = 'moved';

/** Left in a folder whose open runs may be live elsewhere. It keeps the folder from being served. */
export interface MoveNote {
  readonly id: string;
  /** In words that hold no password. */
  readonly target: string;
  /** Whether the target is known to have committed its copy. */
  readonly arrived: boolean;
}

export function readMoveNote(folder: DataFolder): MoveNote | undefined {
  const text = folder.read(FILE);
  return text === undefined ? undefined : (JSON.parse(text) as MoveNote);
}

export function writeMoveNote(folder: DataFolder, note: MoveNote): void {
  folder.write(FILE, JSON.stringify(note));
}

export function removeMoveNote(folder: DataFolder): void {
  folder.remove(FILE);
}

export function movedAway({ path }: DataFolder, { target, arrived }: MoveNote): Failure {
  const state = arrived
    ? `The database in ${path} has moved to ${target}: use that.`
    : `A move of ${path} to ${target} was cut off: run it again, to the same place.`;
  return new Failure(
    `${state} To use the folder again, without its open runs, run \`chaosforge void-open-runs\` on it.`,
  );
}

import type { BrowserStorage } from './browser-storage';

interface Outline {
  readonly runId?: string;
  readonly playerId?: string;
  readonly length: number;
}

/** This runs on every page, so it reads a save without the engine. Loading it checks the rest. */
function outlineOf(text: string | null): Outline {
  try {
    const { ticket, actions, moves } = JSON.parse(text ?? '') as {
      ticket: Omit<Outline, 'length'>;
      actions: unknown[];
      moves: unknown[][];
    };
    return { ...ticket, length: actions.length + moves.flat().length };
  } catch {
    return { length: -1 };
  }
}

/**
 * Release 1 kept one set of keys for the whole browser, and only its ranked save names a player.
 * All of them go to that player, or with no such save to whoever is signed in.
 */
export function migrateRelease1(storage: BrowserStorage, signedIn: string): void {
  const { device } = storage;
  const own = storage.of(outlineOf(device.read('run.ranked')).playerId ?? signedIn);
  // The ranked save goes last, so that it still names the player if the page closes half-way.
  device.move('forge.ward', own);
  device.move('forge.poem', own);
  for (const slot of ['practice', 'ranked']) {
    const name = `run.${slot}`;
    device.move(`${name}.set-aside`, own, `set-aside.${slot}`);
    const text = device.read(name);
    if (text === null) continue;
    const { runId = slot, length } = outlineOf(text);
    if (device.read('run.current') === slot) own.write('current', runId);
    // A page of release 1 that is still open writes its keys again, and may be behind.
    if (outlineOf(own.read(`run.${runId}`)).length > length) device.write(name, null);
    else device.move(name, own, `run.${runId}`);
  }
  device.write('run.current', null);
}

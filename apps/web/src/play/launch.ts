import type { Action, Ticket } from '@chaosforge/engine';
import {
  drawKeys,
  foldSeed,
  issuePracticeTicket,
  newSecret,
  secretFromSeed,
} from '@chaosforge/replay';
import type { RunSecrets, TowerSource } from '@chaosforge/replay';
import { sleep, type RunOrder } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import type { Looks } from '@/art/looks';
import { browserStorage, VISITOR, type BrowserStorage } from '@/storage/browser-storage';
import type { Progress } from './run/progress';
import { runApi, type WatchedRunApi } from './run/watched-run-api';
import { newSave } from './run/save-format';
import { openRankedRun } from './run/send-unsent';
import { playerChanged, SaveStorage } from './run/save-storage';

const START_TRIES = 3;
const START_DELAY_MS_MAX = 5_000;
const SEED_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Where runs are kept, and where they are sent. */
export interface RunEnvironment {
  readonly storage: BrowserStorage;
  readonly api: WatchedRunApi;
}

export const THIS_TAB: RunEnvironment = { storage: browserStorage, api: runApi };

function randomLetters(count: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => SEED_LETTERS.charAt(byte % SEED_LETTERS.length)).join('');
}

/** Makes a run the one that this tab's play page opens on. */
function entered(saves: SaveStorage, run: Progress): Progress {
  saves.enter(run);
  return run;
}

interface RunPrefix extends RunSecrets {
  readonly actions: readonly Action[];
  readonly seed?: string;
}

/** Plays on from a moment of any run, as a new Practice run. */
export function practiseFrom(prefix: RunPrefix, { storage } = THIS_TAB): Progress {
  const runId = `practice-${randomLetters(8)}`;
  const ticket: Ticket = { ...prefix.ticket, runId, playerId: 'practice', mode: 'PRACTICE' };
  const keys = drawKeys(prefix, prefix.actions);
  const saves = new SaveStorage(storage);
  return entered(saves, saves.add(newSave({ ...prefix, ticket, keys })));
}

type PracticeOrder = Parameters<typeof issuePracticeTicket>[0] & { readonly seed?: string };

function startPractice(order: PracticeOrder, worn: Looks = {}): Progress {
  const issued = issuePracticeTicket(order);
  if (!issued.ok) throw new ApiError('BAD_USER_INPUT', issued.message, { reason: issued.code });
  const looks = Object.fromEntries(Object.entries(worn).filter(([, id]) => id !== null));
  return practiseFrom({ ...order, ticket: { ...issued.ticket, looks }, actions: [] });
}

/** With no seed typed, it makes one that is short enough to pass on. */
export function practiseSeed(
  order: Pick<PracticeOrder, 'rules' | 'chapter' | 'setup'>,
  typedSeed: string,
  worn?: Looks,
): Progress {
  const seed = foldSeed(order.rules, typedSeed).trim() ? typedSeed.trim() : randomLetters(6);
  return startPractice({ ...order, seed, secret: secretFromSeed(order.rules, seed) }, worn);
}

/** Starts on a day's foes and opening shops, with new luck for all else. */
export function practiseTower(tower: TowerSource, worn?: Looks): Progress {
  return startPractice({ ...tower, secret: newSecret() }, worn);
}

export async function resumeRanked(
  signIn: () => Promise<unknown>,
  { storage, api } = THIS_TAB,
): Promise<Progress> {
  await signIn();
  const saves = new SaveStorage(storage);
  const open = await openRankedRun(saves, api);
  if (open) return entered(saves, open);
  throw new ApiError('RUN_FINISHED', 'No run is open.');
}

/**
 * Starts a ranked run. If another is open, it rejects with `RUN_IN_PROGRESS`, whose extensions give
 * that run's `mode` and `chapter`.
 */
export async function startRanked(
  order: RunOrder,
  signIn: () => Promise<unknown>,
  { storage, api } = THIS_TAB,
): Promise<Progress> {
  // The run is for the player whom the page showed, or for the guest that a visitor becomes.
  let saves = storage.player === VISITOR ? undefined : new SaveStorage(storage);
  // If the reply to a start is lost, the open run that the next try finds is the one ordered.
  let maybeStarted = false;
  for (let tries = 1; ; tries++) {
    let open: Progress | null;
    try {
      await signIn();
      saves ??= new SaveStorage(storage);
      open = await openRankedRun(saves, api);
      if (!saves.signedIn) throw playerChanged();
      if (!open) {
        maybeStarted = true;
        const started = await api.start(order);
        return entered(saves, saves.add(newSave(started)));
      }
    } catch (cause) {
      const error = ApiError.from(cause);
      const delayMs = error.retryDelayMs(tries);
      const retryable = error.transient || error.code === 'RUN_IN_PROGRESS';
      if (!retryable || tries === START_TRIES || delayMs > START_DELAY_MS_MAX) throw cause;
      await sleep(delayMs);
      continue;
    }
    const { mode, chapter } = open.save.ticket;
    if (maybeStarted && mode === order.mode && chapter === order.chapter)
      return entered(saves, open);
    throw new ApiError('RUN_IN_PROGRESS', 'Another run is open.', { mode, chapter });
  }
}

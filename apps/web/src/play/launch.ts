import type { Action } from '@chaosforge/engine';
import {
  drawKeys,
  foldSeed,
  issuePracticeTicket,
  newSecret,
  practiceTicketOf,
  secretFromSeed,
  verifyRun,
} from '@chaosforge/replay';
import type { Replay, RunSecrets, TowerSource } from '@chaosforge/replay';
import { sleep, type RunOrder } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import type { Looks } from '@/art/looks';
import { browserStorage, VISITOR, type BrowserStorage } from '@/storage/browser-storage';
import { hasEnded, type Progress } from './run/progress';
import { runApi, type WatchedRunApi } from './run/watched-run-api';
import { newSave, type Challenge, type Goal } from './run/save-format';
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
  readonly challenge?: Challenge;
}

/** Plays on from a moment of any run, as a new Practice run. */
export function practiseFrom(prefix: RunPrefix, { storage } = THIS_TAB): Progress {
  const runId = `practice-${randomLetters(8)}`;
  const ticket = { ...practiceTicketOf(prefix.ticket), runId };
  const keys = drawKeys(prefix, prefix.actions);
  const saves = new SaveStorage(storage);
  return entered(saves, saves.add(newSave({ ...prefix, ticket, keys })));
}

export interface ChallengeOrder {
  readonly goal: Goal;
  readonly replay: Replay;
  /** How many of the replay's actions to begin with. */
  readonly from: number;
  /** The name of its player, if the server has the run. */
  readonly name?: string | null;
}

/** The same challenge, if it is saved and has had no draw, so that a link opened twice makes one run. */
export function savedChallengeOf(order: ChallengeOrder, saves: SaveStorage): Progress | undefined {
  const { goal, replay, from } = order;
  const log = JSON.stringify(replay.actions);
  return saves.runs().find((run) => {
    const { ticket, challenge, actions } = run.save;
    const sameRun =
      ticket.commitment === replay.ticket.commitment && JSON.stringify(challenge?.actions) === log;
    const sameStart = challenge?.goal === goal && challenge.from === from;
    return sameRun && sameStart && actions.length === from && !hasEnded(run);
  });
}

/** Plays on from a moment of a finished run, and keeps that run to measure against. */
export function startChallenge(order: ChallengeOrder, tab = THIS_TAB): Progress {
  const saves = new SaveStorage(tab.storage);
  const saved = savedChallengeOf(order, saves);
  if (saved) return entered(saves, saved);
  const { goal, replay, from, name = null } = order;
  const { ticket, actions } = replay;
  const runId = name === null ? null : ticket.runId;
  // A file may stop early or at an illegal action, and then sets no pace.
  const challenge = verifyRun(replay).ok
    ? { goal, name, runId, mode: ticket.mode, actions, from }
    : undefined;
  return practiseFrom({ ...replay, actions: actions.slice(0, from), challenge }, tab);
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

import { currentRuleset } from '@chaosforge/content';
import type { Action, Mode, Ticket } from '@chaosforge/engine';
import { drawKeys, issuePracticeTicket, secretFromSeed, type Setup } from '@chaosforge/replay';
import { backoffMs, sleep } from '@/api/backoff';
import { ApiError } from '@/api/request';
import type { Looks } from '@/art/looks';
import { restored, type Progress } from './run/progress';
import { runApi, type OpenRun } from './run/run-api';
import { newSave, type SavedRun } from './run/save-format';
import { shelf, slotOf } from './run/shelf';

const START_TRIES = 3;
const SEED_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Saves a run and makes it the one that the play page opens on. */
export function opened(save: SavedRun): Progress {
  const progress = restored(save);
  if (!progress) {
    const message = `This page cannot play a run of ruleset ${save.ticket.ruleset}.`;
    throw new ApiError({ message, extensions: { code: 'UNPLAYABLE' } });
  }
  shelf.save(save);
  shelf.current = slotOf(save);
  return progress;
}

function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => SEED_LETTERS.charAt(byte % SEED_LETTERS.length)).join('');
}

/** With no seed typed, it makes one that is short enough to pass on. */
export function startPractice(
  chapter: number,
  typedSeed: string,
  setup: Setup,
  worn: Looks = {},
): Progress {
  const seed = typedSeed.trim() || randomSeed();
  const secret = secretFromSeed(seed);
  const issued = issuePracticeTicket({ rules: currentRuleset, chapter, setup, secret });
  if (!issued.ok)
    throw new ApiError({ message: issued.message, extensions: { code: issued.code } });
  const looks = Object.fromEntries(Object.entries(worn).filter(([, id]) => id !== null));
  return opened(
    newSave({ ticket: { ...issued.ticket, looks }, secret, seed, keys: drawKeys(secret, []) }),
  );
}

interface Moment {
  readonly ticket: Ticket;
  readonly secret: string;
  readonly actions: readonly Action[];
}

/** Takes over a run from a moment of its replay, as Practice. Returns the address to go to. */
export function forkPractice({ ticket, secret, actions }: Moment): string {
  const fork: Ticket = { ...ticket, runId: 'practice', playerId: 'practice', mode: 'PRACTICE' };
  opened(newSave({ ticket: fork, secret, actions, keys: drawKeys(secret, actions) }));
  return '/play';
}

/** The server's open run as a save. This browser's own is kept, for the moves it has not sent. */
export function saveFor(run: OpenRun): SavedRun {
  const kept = shelf.load('ranked')?.save;
  return kept?.ticket.runId === run.ticket.runId ? kept : newSave(run);
}

/** Ids out of the player's hub, and the Ochl to take from its vault. */
interface Muster {
  readonly squad: readonly number[];
  readonly orbs: readonly number[];
  readonly carry: number;
}

export interface RankedOrder {
  readonly mode: Mode;
  readonly chapter: number;
  readonly setup?: Setup | Muster;
}

export async function resumeRanked(): Promise<Progress> {
  const open = await runApi.openRun();
  if (open) return opened(saveFor(open));
  throw new ApiError({ message: 'No run is open.', extensions: { code: 'RUN_FINISHED' } });
}

/** Starts a ranked run, unless one is open: as it is when the reply to an earlier try was lost. */
export async function startRanked(
  order: RankedOrder,
  signIn: () => Promise<unknown>,
): Promise<Progress> {
  for (let tries = 1; ; tries++) {
    try {
      await signIn();
      const open = await runApi.openRun();
      return opened(saveFor(open ?? (await runApi.start(order.mode, order.chapter, order.setup))));
    } catch (cause) {
      const { code, transient } = ApiError.from(cause);
      const hopeful = code === 'RUN_IN_PROGRESS' || (transient && code !== 'RATE_LIMITED');
      if (!hopeful || tries === START_TRIES) throw cause;
      await sleep(backoffMs(tries));
    }
  }
}

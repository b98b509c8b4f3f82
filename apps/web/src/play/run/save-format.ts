import { ALL_MODES } from '@chaosforge/engine';
import type { Action, DrawAction, Mode, Ticket } from '@chaosforge/engine';
import type { RunSecrets } from '@chaosforge/replay';
import * as z from 'zod/mini';

/** To outdo a whole run, or to win a fight that it lost. */
export const GOALS = ['beat', 'retry'] as const;
export type Goal = (typeof GOALS)[number];

/** The finished run that a Practice run sets out from. They have the same terms and secrets. */
export interface Challenge {
  readonly goal: Goal;
  /** Its player's name and its id, if it came from the server. */
  readonly name: string | null;
  readonly runId: string | null;
  readonly mode: Mode;
  readonly actions: readonly Action[];
  /** How many of its actions the Practice run begins with. */
  readonly from: number;
}

/** A run as the browser keeps it: its inputs, and nothing that the engine can work out again. */
export interface SavedRun {
  readonly ticket: Ticket;
  /** Only Practice has one. A ranked run's secret stays on the server. */
  readonly secret: string | null;
  /** The secret of the day's tower that a Practice run climbs, if it climbs one. */
  readonly commonSecret: string | null;
  /** The text that a Practice secret was made from, if it was. */
  readonly seed: string | null;
  readonly challenge: Challenge | null;
  /** The committed log, and the key of each of its draws, the start's first. */
  readonly actions: readonly Action[];
  readonly keys: readonly string[];
  /** What was played since, in groups that one undo takes back. */
  readonly moves: readonly (readonly Action[])[];
  readonly undone: readonly (readonly Action[])[];
  /** A draw whose key has not come. The server may have it, so nothing before it can change. */
  readonly pending: DrawAction | null;
  /** Whether the player has been shown what came of the last draw. */
  readonly seen: boolean;
  /**
   * Set once the server's log has taken this one's place, until the player has been told: how many
   * of the actions played here were not in it.
   */
  readonly dropped: number | null;
  /** Grows by one with each change. A copy never replaces one with a higher number. */
  readonly revision: number;
  /** In milliseconds since 1970. It sorts the lobby's list, and never decides between copies. */
  readonly savedAt: number;
}

type Fields = Readonly<Record<string, unknown>>;
type Migration = (older: Fields) => Fields;

/** Entry N turns a save of format N + 1 into the next. To change the format, add to the end. */
const MIGRATIONS: readonly Migration[] = [
  (older) => ({ ...older, commonSecret: null, dropped: null, revision: 0, savedAt: 0 }),
  (older) => ({ ...older, challenge: null }),
];

// Only the outline is checked here. Playing the actions again is what proves them.
const action = z.looseObject({ type: z.string() });
const hex = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const versioned = z.looseObject({ format: z.int().check(z.positive()) });
const challenge = z.object({
  goal: z.enum(GOALS),
  name: z.nullable(z.string()),
  runId: z.nullable(z.string()),
  mode: z.enum(ALL_MODES),
  actions: z.array(action),
  from: z.int().check(z.nonnegative()),
});
const outline = z.object({
  ticket: z.looseObject({ runId: z.string(), ruleset: z.int(), mode: z.string() }),
  secret: z.nullable(hex),
  commonSecret: z.nullable(hex),
  seed: z.nullable(z.string()),
  challenge: z.nullable(challenge),
  actions: z.array(action),
  keys: z.array(hex),
  moves: z.array(z.array(action)),
  undone: z.array(z.array(action)),
  pending: z.nullable(action),
  seen: z.boolean(),
  dropped: z.nullable(z.int()),
  revision: z.int(),
  savedAt: z.number(),
});

export type SaveFault = 'damaged' | 'newer';

export function encodeSave(save: SavedRun): string {
  return JSON.stringify({ format: MIGRATIONS.length + 1, ...save });
}

export function decodeSave(text: string, migrations = MIGRATIONS): SavedRun | SaveFault {
  try {
    const { format, ...fields } = versioned.parse(JSON.parse(text));
    if (format > migrations.length + 1) return 'newer';
    const current = migrations.slice(format - 1).reduce((older, step) => step(older), fields);
    return outline.parse(current) as unknown as SavedRun;
  } catch {
    return 'damaged';
  }
}

export function newSave(
  start: Pick<SavedRun, 'ticket' | 'keys'> &
    Partial<Pick<SavedRun, 'secret' | 'commonSecret' | 'seed' | 'challenge' | 'actions'>>,
): SavedRun {
  const { ticket, keys, secret = null, commonSecret = null, seed = null, actions = [] } = start;
  const untouched = { moves: [], undone: [], pending: null, seen: true, dropped: null };
  return {
    ticket,
    secret,
    commonSecret,
    seed,
    challenge: start.challenge ?? null,
    actions,
    keys,
    ...untouched,
    revision: 0,
    savedAt: 0,
  };
}

/** What makes a Practice run's keys. Null for a ranked run. */
export function secretsOf({ ticket, secret, commonSecret }: SavedRun): RunSecrets | null {
  return secret === null ? null : { ticket, secret, commonSecret };
}

export function isRanked({ secret }: SavedRun): boolean {
  return secret === null;
}

import { playPractice } from '@chaosforge/bots';
import { currentRuleset as rules } from '@chaosforge/content';
import { startRun, type Action, type RunState, type Ticket } from '@chaosforge/engine';
import { drawKeys, issuePracticeTicket, restoreRun, secretFromSeed } from '@chaosforge/replay';
import type { Page } from 'playwright-core';

const SEEDS_MAX = 3_000;

export interface Moment {
  readonly ticket: Ticket;
  readonly secret: string;
  readonly actions: readonly Action[];
}

/** The first seed whose opening shop is as wanted. Tests search, so that tuning cannot break them. */
export function openingWhere(
  wanted: (state: RunState, opening: Moment) => unknown,
  change: Partial<Ticket> = {},
): Moment {
  for (let seed = 0; seed < SEEDS_MAX; seed++) {
    const secret = secretFromSeed(rules, String(seed));
    const issued = issuePracticeTicket({ rules, chapter: change.chapter ?? 1, secret });
    if (!issued.ok) throw new Error(issued.message);
    const ticket = { ...issued.ticket, ...change };
    const opening = { ticket, secret, actions: [] };
    if (wanted(startRun(rules, ticket, drawKeys(opening, [])[0]), opening)) return opening;
  }
  throw new Error('No seed opens that way.');
}

/** The first moment of a bot's Practice runs that is as wanted. */
export function momentWhere(wanted: (state: RunState) => unknown, chapter = 1): Moment {
  for (let seed = 0; seed < SEEDS_MAX; seed++) {
    const states: RunState[] = [];
    const onStep = (before: RunState) => void states.push(before);
    const { ticket, secret, actions } = playPractice({
      chapter,
      policy: 'standard',
      seed: String(seed),
      onStep,
    });
    const found = states.findIndex(wanted);
    if (found >= 0) return { ticket, secret, actions: actions.slice(0, found) };
  }
  throw new Error('No run comes to that.');
}

/** Opens the play page on a save, in the format that docs/site.md gives. */
export async function openAt(
  page: Page,
  { ticket, secret, actions }: Moment,
  { seen = true } = {},
) {
  const rest = {
    commonSecret: null,
    seed: null,
    moves: [],
    undone: [],
    pending: null,
    seen,
    dropped: null,
  };
  const stamps = { format: 2, revision: 0, savedAt: 0 };
  const save = {
    ...stamps,
    ticket,
    secret,
    actions,
    keys: drawKeys({ ticket, secret }, actions),
    ...rest,
  };
  await page.route('/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('/blank');
  await page.evaluate(
    ([id, text]) => {
      const player = localStorage.getItem('chaosforge.player') ?? 'visitor';
      localStorage.setItem(`chaosforge.player.${player}.run.${id}`, text);
      sessionStorage.setItem('chaosforge.run', id);
    },
    [ticket.runId, JSON.stringify(save)],
  );
  await page.goto('/play');
  await page.locator('[data-showing]').waitFor();
}

/** The save of the run that this tab plays. */
export async function saveOf(page: Page) {
  const text = await page.evaluate(() => {
    const player = localStorage.getItem('chaosforge.player') ?? 'visitor';
    const id = sessionStorage.getItem('chaosforge.run');
    return localStorage.getItem(`chaosforge.player.${player}.run.${id}`);
  });
  return JSON.parse(text ?? 'null');
}

/** The run as its save has it, by the verifier's own code. */
export async function stateOf(page: Page): Promise<RunState> {
  const { ticket, actions, moves, keys } = await saveOf(page);
  const played = restoreRun(ticket, [...actions, ...moves.flat()], keys);
  if (!played.ok) throw new Error(played.message);
  return played.state;
}

export async function movesOf(page: Page): Promise<Action[]> {
  return (await saveOf(page)).moves.flat();
}

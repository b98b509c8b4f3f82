import { FLOORS_PER_CHAPTER, MODES, entryAt, hubModeOf, isHubMode } from '@chaosforge/engine';
import type {
  ChapterSpec,
  Fatigue,
  Looks,
  Mode,
  Outfit,
  Position,
  Ruleset,
  Ticket,
} from '@chaosforge/engine';
import { campaignFault } from './campaign.js';
import { commonFault } from './common.js';
import { problem, type Problem } from './problem.js';
import { commitmentOf } from './secrets.js';

/** What a player chooses before a run with a lent squad. */
export interface Setup {
  readonly squad: readonly Position[];
}

export interface TicketOrder {
  readonly rules: Ruleset;
  readonly runId: string;
  readonly playerId: string;
  readonly mode: Mode;
  readonly chapter: number;
  /** A `Setup`, as yet unchecked. With none, the chapter's usual squad is lent. */
  readonly setup?: unknown;
  /** What the player brings to a mode that lends nothing. It takes the place of `setup`. */
  readonly outfit?: Outfit;
  readonly looks?: Looks;
  readonly fatigue: Fatigue;
  readonly secret: string;
  /** For a mode with common draws, or for Practice of a day's tower. */
  readonly commonSecret?: string | null;
  /** For a run in a race, which also needs the race's `commonSecret`. */
  readonly race?: { readonly id: string; readonly floors: number };
}

export type TicketProblem = Problem<'UNKNOWN_CHAPTER' | 'BAD_SETUP'>;

const LENT_TALENT = 100;

function draftedFrom(
  { chapter, draft }: ChapterSpec,
  setup: unknown,
): readonly Position[] | string {
  if (setup === undefined || setup === null) return draft.usual;
  const example = JSON.stringify({ squad: draft.usual });
  if (typeof setup !== 'object' || Array.isArray(setup)) return `A setup looks like ${example}.`;
  const { squad = draft.usual, ...rest } = setup as { squad?: unknown };
  if (!Array.isArray(squad) || Object.keys(rest).length > 0) {
    return `A setup holds only "squad", a list of positions, as in ${example}.`;
  }
  if (squad.length !== draft.size) {
    return `Chapter ${chapter} takes a squad of ${draft.size}, not ${squad.length}.`;
  }
  const pool = [...draft.pool];
  const drafted: Position[] = [];
  for (const [index, wanted] of squad.entries()) {
    const place = pool.findIndex((position) => position === wanted);
    if (place < 0)
      return `squad[${index}] is not left in the pool, which holds ${pool.join(', ')}.`;
    drafted.push(...pool.splice(place, 1));
  }
  return drafted;
}

/** Why a chapter does not lend this squad, or null if it does. */
export function setupFault(rules: Ruleset, chapter: number, setup: unknown): string | null {
  const drafted = draftedFrom(entryAt(rules.chapters, chapter - 1), setup);
  return typeof drafted === 'string' ? drafted : null;
}

function lentOutfit(spec: ChapterSpec, setup: unknown): Outfit | string {
  const drafted = draftedFrom(spec, setup);
  if (typeof drafted === 'string') return drafted;
  const squad = drafted.map((position) => ({ position, talent: LENT_TALENT, special: false }));
  return { floors: FLOORS_PER_CHAPTER, squad, purse: spec.stipend };
}

export function issueTicket(order: TicketOrder): { ok: true; ticket: Ticket } | TicketProblem {
  const { rules, runId, playerId, mode, chapter, fatigue, commonSecret, race, looks = {} } = order;
  const spec = rules.chapters[chapter - 1];
  if (!spec) {
    const message = `There is no chapter ${chapter}: they run from 1 to ${rules.chapters.length}.`;
    return problem('UNKNOWN_CHAPTER', message);
  }
  const outfit = order.outfit ?? lentOutfit(spec, order.setup);
  if (typeof outfit === 'string') return problem('BAD_SETUP', outfit);
  const draws = MODES[mode].commonDraws ?? MODES.DAILY.commonDraws;
  const ticket: Ticket = {
    runId,
    playerId,
    ruleset: rules.id,
    mode,
    chapter,
    ...outfit,
    ...(race && { floors: race.floors, raceId: race.id }),
    fatigue,
    commitment: commitmentOf(order.secret),
    ...(commonSecret && { common: { draws, commitment: commitmentOf(commonSecret) } }),
    ...(Object.keys(looks).length > 0 && { looks }),
  };
  // A hub tuned past the ruleset's bounds must not sell a run whose replay would never verify.
  const fault = ticketFault(rules, ticket);
  return fault === null ? { ok: true, ticket } : problem('BAD_SETUP', fault);
}

/** With a day's `commonSecret` and a `newSecret()` of its own, it is for that day's tower. */
export function issuePracticeTicket(
  order: Pick<TicketOrder, 'rules' | 'chapter' | 'setup' | 'secret' | 'commonSecret'>,
): { ok: true; ticket: Ticket } | TicketProblem {
  return issueTicket({
    ...order,
    runId: 'practice',
    playerId: 'practice',
    mode: 'PRACTICE',
    fatigue: {},
  });
}

/** The same terms and draws as a Practice run, which names no player and fits no receipt. */
export function practiceTicketOf(ticket: Ticket): Ticket {
  return { ...ticket, runId: 'practice', playerId: 'practice', mode: 'PRACTICE' };
}

/** Why this ruleset could not have issued a ticket, or null if it could. */
export function ticketFault(rules: Ruleset, ticket: Ticket): string | null {
  const { mode, chapter, floors, squad, purse } = ticket;
  const spec = rules.chapters[chapter - 1];
  const last = chapter + Math.ceil(floors / FLOORS_PER_CHAPTER) - 1;
  if (!spec || last > rules.chapters.length) return `Ruleset ${rules.id} has no chapter ${last}.`;
  const fault = commonFault(rules, spec, ticket);
  if (fault !== null) return fault;
  if (isHubMode(mode)) return campaignFault(rules, spec, ticket);
  // Practice may take over a run from the hub.
  if (ticket.campaign && !MODES[mode].ranked)
    return campaignFault(rules, spec, { ...ticket, mode: hubModeOf(ticket) });
  if (ticket.campaign) return `${mode} brings nothing from the hub.`;
  const drafted = draftedFrom(spec, { squad: squad.map(({ position }) => position) });
  if (typeof drafted === 'string') return drafted;
  const lent = squad.every(({ talent, special }) => talent === LENT_TALENT && !special);
  const usualLength = floors === FLOORS_PER_CHAPTER || ticket.raceId !== undefined;
  return lent && purse === spec.stipend && usualLength
    ? null
    : `${mode} does not lend this squad and purse for chapter ${chapter}.`;
}

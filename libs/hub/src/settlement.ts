import { MODES, type Ticket } from '@chaosforge/engine';
import { finished, posted, type Draft, type AcceptedStep } from './draft.js';
import { withDeeds } from './quests.js';
import { mergeSeals, type Rewards } from './rewards.js';
import { withNewMember } from './roster.js';
import type { Deeds, Hub, HubContext } from './state.js';
import { caughtUp } from './step.js';

export interface Earnings {
  readonly queuedAtMs: number;
  readonly rewards: Rewards & { readonly deeds: Deeds };
}

function withRunEnded(context: HubContext, hub: Hub, runId: string): Draft {
  const draft = caughtUp(context, hub);
  return draft.away === runId ? { ...draft, away: null } : draft;
}

function credited(draft: Draft, cause: string, earnings: Earnings, sign: 1 | -1): Draft {
  const { meritXp, sigils, ochl, deeds } = earnings.rewards;
  const amounts = { MERIT: sign * meritXp, SIGILS: sign * sigils, OCHL: sign * ochl };
  return posted(withDeeds(draft, deeds, earnings.queuedAtMs, sign), cause, amounts);
}

/** Pays a verified run of any mode. After the first trial, however it went, a knight joins. */
export function settleRun(
  context: HubContext,
  hub: Hub,
  run: Earnings & { readonly ticket: Pick<Ticket, 'runId' | 'mode'> },
): AcceptedStep {
  const { runId, mode } = run.ticket;
  const seals = mergeSeals(hub.seals, run.rewards.seals);
  const next = credited({ ...withRunEnded(context, hub, runId), seals }, `run:${runId}`, run, 1);
  if (hub.firstTrialDone || !MODES[mode].hasFirstTrial) return finished(next);
  const knight = { position: 'knight', talent: null, special: false } as const;
  return finished(withNewMember(context, { ...next, firstTrialDone: true }, knight));
}

/** Ends a run that earns nothing. `refund` is for one that the operator, not the player, ended. */
export function dropRun(context: HubContext, hub: Hub, runId: string, refund = 0): AcceptedStep {
  return finished(posted(withRunEnded(context, hub, runId), `void:${runId}`, { OCHL: refund }));
}

/** Takes back what a run earned, or gives it again. Its seals, and what it has bought, stay. */
export function adjustRunRewards(
  context: HubContext,
  hub: Hub,
  ruling: Earnings & { readonly cause: string; readonly sign: 1 | -1 },
): AcceptedStep {
  return finished(credited(caughtUp(context, hub), ruling.cause, ruling, ruling.sign));
}

import { PolicyError, type AsyncPolicy } from '@chaosforge/bots';
import { RankedRun } from '@chaosforge/client';
import { AmBot, CreateBot } from '@chaosforge/client/command';
import type { VerdictFragment } from '@chaosforge/client/runs';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { resultOf, type Ruleset } from '@chaosforge/engine';
import { Failure } from '../exit.js';
import { Refusal, type ApiClient } from './api-client.js';

export async function createBot(api: ApiClient): Promise<{ token: string; name: string }> {
  const { token, player } = (await api.request(CreateBot)).createGuest;
  return { token, name: player.name };
}

export function serverRuleset(id: number): Ruleset {
  const rules = rulesetOf(id);
  if (rules) return rules;
  throw new Failure(`The server plays ruleset ${id}, which needs a newer Chaosforge.`);
}

/** A policy has failed in a run or a race that the server still holds open. */
export class Interruption extends Failure {
  constructor(
    message: string,
    readonly whatIsOpen: string,
  ) {
    super(message);
  }
}

export function leftOpen(whatIsOpen: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof PolicyError ? new Interruption(error.message, whatIsOpen) : error;
  };
}

/** Plays one Arena run, and waits for its verdict. */
export async function playRanked(
  api: ApiClient,
  policy: AsyncPolicy,
  chapter: number,
): Promise<{ runId: string } & VerdictFragment> {
  const run = await startOrResume(api, policy, chapter);
  serverRuleset(run.ticket.ruleset);
  const state = await run.finish(policy).catch(leftOpen(`Run ${run.id} is left open`));
  await policy.end?.(resultOf(state));
  return { runId: run.id, ...(await run.verdict((ms) => api.pause(ms))) };
}

/** A run is already open if the reply to its start was lost, or an earlier bot was stopped in it. */
async function startOrResume(
  api: ApiClient,
  policy: AsyncPolicy,
  chapter: number,
): Promise<RankedRun> {
  const setup = await policy.draft(currentRuleset, chapter);
  const order = { mode: 'ARENA', chapter, setup } as const;
  try {
    return await RankedRun.start(api.request, order);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'RUN_IN_PROGRESS')) throw error;
    const run = await RankedRun.resume(api.request);
    if (run?.ticket.mode !== order.mode || run.ticket.chapter !== chapter) throw error;
    // What a person has begun to play is theirs to finish.
    if (run.actions.length > 0 && !(await api.request(AmBot)).me?.bot) throw error;
    return run;
  }
}

import type { Policy } from '@chaosforge/bots';
import { RankedRun } from '@chaosforge/client';
import { AmBot, CreateBot } from '@chaosforge/client/command';
import type { VerdictFragment } from '@chaosforge/client/runs';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { Failure } from '../exit.js';
import { Refusal, type ApiClient } from './api-client.js';

export async function createBot(api: ApiClient): Promise<{ token: string; name: string }> {
  const { token, player } = (await api.request(CreateBot)).createGuest;
  return { token, name: player.name };
}

/** Plays one Arena run, and waits for its verdict. */
export async function playRanked(
  api: ApiClient,
  policy: Policy,
  chapter: number,
): Promise<{ runId: string } & VerdictFragment> {
  const run = await startOrResume(api, policy, chapter);
  const { ruleset } = run.ticket;
  if (!rulesetOf(ruleset)) {
    throw new Failure(`The server plays ruleset ${ruleset}, which needs a newer Chaosforge.`);
  }
  await run.finish(policy);
  return { runId: run.id, ...(await run.verdict((ms) => api.pause(ms))) };
}

/** A run is already open if the reply to its start was lost, or an earlier bot was stopped in it. */
async function startOrResume(api: ApiClient, policy: Policy, chapter: number): Promise<RankedRun> {
  const order = { mode: 'ARENA', chapter, setup: policy.draft(currentRuleset, chapter) } as const;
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

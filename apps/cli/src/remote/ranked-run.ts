import { playRemotely, type Policy } from '@chaosforge/bots';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { resultOf } from '@chaosforge/engine';
import type { Action, RunResult, RunState, Ticket } from '@chaosforge/engine';
import { restoreRun } from '@chaosforge/replay';
import { Failure } from '../exit.js';
import { Refusal, type ApiClient } from './api-client.js';

const POLL_MS_FIRST = 20;
const POLL_MS_MAX = 1_000;
const VERDICT_MS_MAX = 10 * 60_000;

const LOG = 'id ticket actions keys';
const START = `mutation ($chapter: Int!, $setup: JSON) {
  startRun(mode: ARENA, chapter: $chapter, setup: $setup) { run { ${LOG} } }
}`;
const OPEN_RUN = `{ me { bot openRun { ${LOG} } } }`;
const ADVANCE = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!) {
  advanceRun(runId: $runId, from: $from, actions: $actions) { key }
}`;
const SUBMIT = `mutation ($runId: ID!, $from: Int!, $actions: [JSON!]!, $claim: ClaimInput) {
  submitRun(runId: $runId, from: $from, actions: $actions, claim: $claim) { id }
}`;
const VERDICT = `query ($runId: ID!) {
  run(id: $runId) {
    runId: id
    status
    result { score meritXp floorReached ochlRemaining cleared battleTicks }
    rejection { code actionIndex message }
  }
}`;

interface OpenRun {
  readonly id: string;
  readonly ticket: Ticket;
  readonly actions: readonly Action[];
  readonly keys: readonly string[];
}

export interface Verdict {
  readonly runId: string;
  readonly status: string;
  readonly result: RunResult | null;
  readonly rejection: { code: string; actionIndex: number | null; message: string } | null;
}

export async function createBot(api: ApiClient): Promise<{ token: string; name: string }> {
  const { createGuest } = await api.graphql<{
    createGuest: { token: string; player: { name: string } };
  }>('mutation { createGuest(bot: true) { token player { name } } }');
  return { token: createGuest.token, name: createGuest.player.name };
}

/** Plays one Arena run by the sealed-draw protocol, and waits for its verdict. */
export async function playRanked(
  api: ApiClient,
  policy: Policy,
  chapter: number,
): Promise<Verdict> {
  const run = await startOrResume(api, policy, chapter);
  const runId = run.id;
  let from = run.actions.length;
  const { state, unsent } = await playRemotely({
    policy,
    state: stateOf(run),
    async commit(actions) {
      const variables = { runId, from, actions };
      const answer = await api.graphql<{ advanceRun: { key: string } }>(ADVANCE, variables);
      from += actions.length;
      return answer.advanceRun.key;
    },
  });

  const { score, meritXp } = resultOf(state);
  await api.graphql(SUBMIT, { runId, from, actions: unsent, claim: { score, meritXp } });
  return awaitVerdict(api, runId);
}

/** A run is already open if the reply to its start was lost, or an earlier bot was stopped in it. */
async function startOrResume(api: ApiClient, policy: Policy, chapter: number): Promise<OpenRun> {
  try {
    const variables = { chapter, setup: policy.draft(currentRuleset, chapter) };
    return (await api.graphql<{ startRun: { run: OpenRun } }>(START, variables)).startRun.run;
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'RUN_IN_PROGRESS')) throw error;
    const { me } = await api.graphql<{ me: { bot: boolean; openRun: OpenRun | null } }>(OPEN_RUN);
    const run = me.openRun;
    if (run?.ticket.mode !== 'ARENA' || run.ticket.chapter !== chapter) throw error;
    // What a person has begun to play is theirs to finish.
    if (!me.bot && run.actions.length > 0) throw error;
    return run;
  }
}

function stateOf({ id, ticket, actions, keys }: OpenRun): RunState {
  if (!rulesetOf(ticket.ruleset)) {
    throw new Failure(
      `The server plays ruleset ${ticket.ruleset}, which needs a newer Chaosforge.`,
    );
  }
  const restored = restoreRun(ticket, actions, keys);
  if (!restored.ok) throw new Failure(`The open run ${id} cannot go on. ${restored.message}`);
  return restored.state;
}

/** The run as it stands once the worker has seen it, or when our patience ends. */
async function awaitVerdict(api: ApiClient, runId: string): Promise<Verdict> {
  const deadline = Date.now() + VERDICT_MS_MAX;
  for (let pauseMs = POLL_MS_FIRST; ; pauseMs = Math.min(pauseMs * 2, POLL_MS_MAX)) {
    await api.pause(pauseMs);
    const { run } = await api.graphql<{ run: Verdict | null }>(VERDICT, { runId });
    if (!run) throw new Failure(`The server no longer has run ${runId}.`);
    if (run.status !== 'QUEUED' || Date.now() > deadline) return run;
  }
}

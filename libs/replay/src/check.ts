import { rulesetOf } from '@chaosforge/content';
import type { RunResult } from '@chaosforge/engine';
import { problem, type Problem } from './problem.js';
import { receiptCheck, signedReplayOf, type ReceiptCode } from './receipts.js';
import type { PublicKey, Replay } from './replay.js';
import { commitmentOf } from './secrets.js';
import { verifyRun } from './simulate.js';
import { standingCheck, type Standing, type StandingCode } from './standing.js';
import { ticketFault } from './tickets.js';
import { verdictOf, type Finding, type Verdict } from './verdict.js';

type CheckName = 'ticket' | 'commitment' | 'simulation' | 'result' | 'receipt' | 'standing';

type CheckCode =
  | 'UNKNOWN_RULESET'
  | 'BAD_TICKET'
  | 'COMMITMENT_MISMATCH'
  | 'COMMON_SECRET_MISMATCH'
  | 'ILLEGAL_ACTION'
  | 'UNFINISHED'
  | 'CLAIM_MISMATCH'
  | 'RESULT_MISMATCH'
  | ReceiptCode
  | StandingCode;

export interface ReplayVerdict extends Verdict<CheckName, CheckCode> {
  /** What the log really gives, if it can be played to its end. */
  readonly result: RunResult | null;
}

/** What a server has said since the receipt was signed. */
export interface ServerUpdates {
  readonly revoked?: readonly string[];
  /** The answer to `STANDING_QUERY`. Without it, that check is not made. */
  readonly standing?: Standing | null;
}

type Fault = Problem<CheckCode> | null;

function ticketCheck({ ticket }: Replay): Fault {
  const rules = rulesetOf(ticket.ruleset);
  if (!rules) {
    return problem(
      'UNKNOWN_RULESET',
      `The run uses ruleset ${ticket.ruleset}, which needs a newer Chaosforge.`,
    );
  }
  const fault = ticketFault(rules, ticket);
  return fault === null ? null : problem('BAD_TICKET', `The ticket is not a true one. ${fault}`);
}

function commitmentCheck({ ticket, secret }: Replay): Fault {
  if (commitmentOf(secret) === ticket.commitment) return null;
  return problem('COMMITMENT_MISMATCH', 'The secret is not the one that the ticket commits to.');
}

function commonSecretCheck({ ticket: { common }, commonSecret }: Replay): Fault {
  const mismatch = (message: string): Fault => problem('COMMON_SECRET_MISMATCH', message);
  if (!commonSecret) {
    return common ? mismatch('The ticket commits to a common secret, which the file lacks.') : null;
  }
  if (!common) return mismatch('The file has a common secret, but its ticket commits to none.');
  if (commitmentOf(commonSecret) === common.commitment) return null;
  return mismatch('The common secret is not the one that the ticket commits to.');
}

function resultCheck({ result: stated }: Replay, result: RunResult): Fault {
  const field = (Object.keys(result) as (keyof RunResult)[]).find(
    (key) => stated[key] !== result[key],
  );
  if (!field) return null;
  const message = `The file says that ${field} is ${String(stated[field])}, but its log gives ${String(result[field])}.`;
  return problem('RESULT_MISMATCH', message);
}

/** Checks a replay from first principles. Given keys, it also demands a good receipt. */
export function checkReplay(
  replay: Replay,
  keys?: readonly PublicKey[],
  { revoked = [], standing }: ServerUpdates = {},
): ReplayVerdict {
  const ticket = ticketCheck(replay);
  const commonSecret = commonSecretCheck(replay);
  const run = ticket || commonSecret ? undefined : verifyRun(replay);
  const signed = {
    noun: 'replay',
    value: signedReplayOf(replay),
    receipt: replay.receipt,
  } as const;
  const faults: Finding<CheckName, CheckCode>[] = [
    ['ticket', ticket],
    ['commitment', commitmentCheck(replay) ?? commonSecret],
    ['simulation', run && (run.ok ? null : run)],
    ['result', run?.ok ? resultCheck(replay, run.result) : undefined],
    ['receipt', keys && receiptCheck(signed, keys, revoked)],
  ];
  if (standing !== undefined) faults.push(['standing', standingCheck(replay, standing)]);
  return { result: run?.ok ? run.result : null, ...verdictOf(faults) };
}

import { rulesetOf } from '@chaosforge/content';
import { MODES, type RaceStanding } from '@chaosforge/engine';
import canonicalize from 'canonicalize';
import { checkReplay } from '../check.js';
import { problem, type Problem } from '../problem.js';
import { receiptCheck, type ReceiptCode } from '../receipts.js';
import type { PublicKey } from '../replay.js';
import { simulate } from '../simulate.js';
import { verdictOf, type Finding, type Verdict } from '../verdict.js';
import { signedPartOf, standingsOfPlayed } from './record.js';
import type { PlayedRacer, RaceRecord, RecordedRacer } from './record.js';

type CheckName = 'racers' | 'runs' | 'standings' | 'receipt' | 'current';

type RecordCode =
  | 'UNKNOWN_RULESET'
  | 'FOREIGN_RUN'
  | 'REPEATED_RACER'
  | 'BAD_RUN'
  | 'FATE_MISMATCH'
  | 'STANDINGS_MISMATCH'
  | ReceiptCode
  | 'UNKNOWN_RACE'
  | 'SUPERSEDED';

type Fault = Problem<RecordCode> | null;

export interface RecordVerdict extends Verdict<CheckName, RecordCode> {
  /** What the runs really give, if they are all true ones of this race. */
  readonly standings: readonly RaceStanding[] | null;
}

/** What a server has said since the record was signed. */
export interface RecordUpdates {
  readonly revoked?: readonly string[];
  /** The record that it serves today, or null if it has none. Without it, that check is not made. */
  readonly current?: RaceRecord | null;
}

const isSame = (one: unknown, other: unknown): boolean => canonicalize(one) === canonicalize(other);

/** What a run has otherwise than its race, if anything. */
function foreignPartOf(record: RaceRecord, { replay }: RecordedRacer): string | undefined {
  const { ticket } = replay;
  const agrees = {
    mode: MODES[ticket.mode].refereed,
    'race id': ticket.raceId === record.raceId,
    ruleset: ticket.ruleset === record.terms.ruleset,
    chapter: ticket.chapter === record.terms.chapter,
    length: ticket.floors === record.terms.floors,
    'common secret': replay.commonSecret === record.commonSecret,
  };
  return Object.entries(agrees).find(([, same]) => !same)?.[0];
}

function racersCheck(record: RaceRecord): Fault {
  const { ruleset } = record.terms;
  if (!rulesetOf(ruleset)) {
    const message = `The race uses ruleset ${ruleset}, which needs a newer Chaosforge.`;
    return problem('UNKNOWN_RULESET', message);
  }
  const tickets = record.racers.map(({ replay }) => replay.ticket);
  for (const [at, racer] of record.racers.entries()) {
    const { runId, playerId } = racer.replay.ticket;
    const part = foreignPartOf(record, racer);
    if (part) {
      return problem('FOREIGN_RUN', `Run ${runId} is not of this race: it has another ${part}.`);
    }
    if (tickets.findIndex((one) => one.runId === runId || one.playerId === playerId) < at) {
      return problem('REPEATED_RACER', `Run ${runId}, or its player, is in the race twice.`);
    }
  }
  return null;
}

function fateCheck({ fate, outcomes, replay: { ticket } }: PlayedRacer): Fault {
  const due = { RACING: ticket.floors, DROPPED: 0, LEFT: null, DISQUALIFIED: null }[fate];
  if (due === null || due === outcomes.length) return null;
  const fought = `it fought ${outcomes.length} of ${ticket.floors} floors`;
  return problem('FATE_MISMATCH', `Run ${ticket.runId} is marked ${fate}, but ${fought}.`);
}

function playedRacersOf({ racers }: RaceRecord): PlayedRacer[] | Problem<RecordCode> {
  const played = [];
  for (const racer of racers) {
    const { replay } = racer;
    const { code, reason } = checkReplay(replay);
    const run = code === null ? simulate(replay, replay.actions) : null;
    if (!run?.ok) {
      return problem('BAD_RUN', `Run ${replay.ticket.runId} is false (${code}). ${reason}`);
    }
    played.push({ ...racer, outcomes: run.state.outcomes });
  }
  return played.map(fateCheck).find(Boolean) ?? played;
}

function describe(standing: RaceStanding | undefined): string {
  if (!standing) return 'nobody';
  const { id, fate, place, points, ticks } = standing;
  return `run ${id} (${fate}, place ${place ?? 'none'}, ${points} points, ${ticks} ticks)`;
}

function standingsCheck({ standings: stated }: RaceRecord, real: readonly RaceStanding[]): Fault {
  if (isSame(stated, real)) return null;
  const row = [...real, undefined].findIndex((standing, at) => !isSame(standing, stated[at]));
  const [said, given] = [describe(stated[row]), describe(real[row])];
  const gives = said === given ? 'other points by floor' : given;
  const message = `Row ${row + 1} of the standings has ${said}, but the runs give ${gives}.`;
  return problem('STANDINGS_MISMATCH', message);
}

function currentCheck(record: RaceRecord, current: RaceRecord | null): Fault {
  if (!current) return problem('UNKNOWN_RACE', 'The server has no record of this race.');
  if (isSame(signedPartOf(record), signedPartOf(current))) return null;
  const message =
    'The server has another record of this race, as it does after a disqualification.';
  return problem('SUPERSEDED', `${message} Download it anew.`);
}

/** Plays every run, and works out the standings again. Given keys, it also demands a good receipt. */
export function checkRaceRecord(
  record: RaceRecord,
  keys?: readonly PublicKey[],
  { revoked = [], current }: RecordUpdates = {},
): RecordVerdict {
  const racers = racersCheck(record);
  const runs = racers ? undefined : playedRacersOf(record);
  const standings = Array.isArray(runs) ? standingsOfPlayed(runs) : null;
  const signed = { noun: 'record', value: signedPartOf(record), receipt: record.receipt } as const;
  const faults: Finding<CheckName, RecordCode>[] = [
    ['racers', racers],
    ['runs', Array.isArray(runs) ? null : runs],
    ['standings', standings ? standingsCheck(record, standings) : undefined],
    ['receipt', keys && receiptCheck(signed, keys, revoked)],
  ];
  if (current !== undefined) faults.push(['current', currentCheck(record, current)]);
  return { standings, ...verdictOf(faults) };
}

import { standingsOf } from '@chaosforge/engine';
import type { Action, FloorOutcome, RacerFate, RaceStanding } from '@chaosforge/engine';
import { bytesOf, sign } from '../receipts.js';
import { replayOf, type Receipt, type Replay } from '../replay.js';
import { verifyRun } from '../simulate.js';

export const RACE_RECORD_FORMAT = 1;

export interface RecordedRacer {
  readonly fate: RacerFate;
  readonly houseBot: boolean;
  /** It has no receipt of its own: the record's covers it. */
  readonly replay: Replay;
}

/** All that happened in a race, from which anyone can work out its standings again. */
export interface RaceRecord {
  /** Tells a record from a replay, in the file and under the signature. */
  readonly kind: 'race';
  readonly format: typeof RACE_RECORD_FORMAT;
  readonly raceId: string;
  readonly terms: {
    readonly ruleset: number;
    readonly chapter: number;
    readonly floors: number;
    readonly shopSeconds: number;
  };
  readonly commonSecret: string;
  readonly racers: readonly RecordedRacer[];
  /** A standing's id is that of the racer's run. */
  readonly standings: readonly RaceStanding[];
  /** By the id of the run. They are not signed, so that a deleted account's can be left out. */
  readonly names?: Readonly<Record<string, string>>;
  readonly receipt?: Receipt;
}

interface RacersLog extends Omit<RecordedRacer, 'replay'>, Pick<Replay, 'ticket' | 'secret'> {
  readonly actions: readonly Action[];
}

export interface FinishedRace extends Pick<RaceRecord, 'raceId' | 'terms' | 'commonSecret'> {
  readonly racers: readonly RacersLog[];
}

/** A racer, with the battles that their log gives. */
export interface PlayedRacer extends RecordedRacer {
  readonly outcomes: readonly FloorOutcome[];
}

export function standingsOfPlayed(racers: readonly PlayedRacer[]): RaceStanding[] {
  return standingsOf(
    racers.map(({ replay, fate, outcomes }) => ({ id: replay.ticket.runId, fate, outcomes })),
  );
}

function played(racer: RacersLog, commonSecret: string): PlayedRacer {
  const { fate, houseBot, ticket, secret, actions } = racer;
  const run = verifyRun({ ticket, secret, commonSecret, actions, abandoned: true });
  if (!run.ok) throw new RangeError(`Run ${ticket.runId} cannot be recorded. ${run.message}`);
  const replay = replayOf({ ticket, secret, commonSecret, actions: run.actions }, run.result);
  return { fate, houseBot, replay, outcomes: run.state.outcomes };
}

/**
 * The unsigned record of a race, which is the same in whatever order its racers are given. A log
 * that stops early is ended by a retreat. It throws on an illegal one.
 */
export function raceRecordOf(race: FinishedRace): RaceRecord {
  const { raceId, commonSecret } = race;
  const { ruleset, chapter, floors, shopSeconds } = race.terms;
  const racers = race.racers
    .toSorted((one, other) => (one.ticket.runId < other.ticket.runId ? -1 : 1))
    .map((racer) => played(racer, commonSecret));
  return {
    kind: 'race',
    format: RACE_RECORD_FORMAT,
    raceId,
    terms: { ruleset, chapter, floors, shopSeconds },
    commonSecret,
    racers: racers.map(({ fate, houseBot, replay }) => ({ fate, houseBot, replay })),
    standings: standingsOfPlayed(racers),
  };
}

/** What a record's receipt signs: all but the names and the receipt itself. */
export function signedPartOf(record: RaceRecord): object {
  const { kind, format, raceId, terms, commonSecret, racers, standings } = record;
  return { kind, format, raceId, terms, commonSecret, racers, standings };
}

export function signedBytesOfRecord(record: RaceRecord): Uint8Array {
  return bytesOf(signedPartOf(record));
}

export function signRaceRecord(record: RaceRecord, privateKey: string): Receipt {
  return sign(signedPartOf(record), privateKey);
}

import { hasKeyTwice, jsonIn, textIn, type FileProblem } from '../json-file.js';
import { RACE_RECORD_BYTES_MAX } from '../limits.js';
import { problem, type Problem } from '../problem.js';
import { readReplay } from '../read.js';
import { RACE_RECORD_FORMAT, type RaceRecord } from './record.js';
import { parseRaceRecord } from './schema.js';

type ReadRecord =
  { ok: true; record: RaceRecord } | FileProblem | Problem<'NOT_A_RECORD' | 'NEWER_FORMAT'>;

const RECORD_FILE = { noun: 'race record', bytesMax: RACE_RECORD_BYTES_MAX };

/** It also tells a record that is cut off or broken, as no replay has a `kind`. */
const looksLikeRecord = (text: string): boolean => /"kind"\s*:\s*"race"/.test(text);

const notARecord = (why: string): ReadRecord =>
  problem('NOT_A_RECORD', `This is not a race record: ${why}.`);

function fromText(text: string): ReadRecord {
  if (!text.startsWith('{')) return notARecord('it is not a JSON object');
  if (!looksLikeRecord(text)) return notARecord('it has no "kind": "race"');
  const read = jsonIn(text);
  if (!read.ok) return read;
  const { format } = read.json;
  if (typeof format === 'number' && format > RACE_RECORD_FORMAT) {
    const known = `this version of Chaosforge reads up to ${RACE_RECORD_FORMAT}`;
    return problem('NEWER_FORMAT', `The record has the newer format ${format}, and ${known}.`);
  }
  const parsed = parseRaceRecord(read.json);
  if (!parsed.ok) return problem('MALFORMED', `The record is malformed at ${parsed.message}`);
  return hasKeyTwice(text, parsed.record)
    ? problem('MALFORMED', 'The record is malformed: one of its objects has a key twice.')
    : parsed;
}

/** Reads a race's record, saved in any of the ways that a replay may be. */
export function readRaceRecord(file: Uint8Array): ReadRecord {
  const text = textIn(file, RECORD_FILE);
  return typeof text === 'string' ? fromText(text) : text;
}

/** Whatever does not look like a record is read as a replay. */
export function readReplayOrRecord(file: Uint8Array): ReadRecord | ReturnType<typeof readReplay> {
  const text = textIn(file, RECORD_FILE);
  return typeof text === 'string' && looksLikeRecord(text) ? fromText(text) : readReplay(file);
}

import { hasKeyTwice, jsonIn, textIn, type FileProblem } from './json-file.js';
import { REPLAY_BYTES_MAX } from './limits.js';
import { problem, type Problem } from './problem.js';
import { REPLAY_FORMATS, type Replay } from './replay.js';
import { parseReplay } from './schemas.js';

export type ReadProblem = Problem<FileProblem['code'] | 'NOT_A_REPLAY' | 'NEWER_FORMAT'>;

const notAReplay = (why: string): ReadProblem =>
  problem('NOT_A_REPLAY', `This is not a Chaosforge replay: ${why}.`);

/** Reads a `.cfreplay` file: JSON in UTF-8, or in UTF-16 with a BOM, gzipped or not. */
export function readReplay(file: Uint8Array): { ok: true; replay: Replay } | ReadProblem {
  const text = textIn(file, { noun: 'replay', bytesMax: REPLAY_BYTES_MAX });
  if (typeof text !== 'string') return text;
  if (!text.startsWith('{')) return notAReplay('it is not a JSON object');
  const read = jsonIn(text);
  if (!read.ok) return read;
  const { kind, format, ticket } = read.json;
  if (kind === 'race') return notAReplay('it is the record of a race');
  const newest = Math.max(...REPLAY_FORMATS);
  if (typeof format === 'number' && format > newest) {
    const known = `this version of Chaosforge reads up to ${newest}`;
    return problem('NEWER_FORMAT', `The replay has the newer format ${format}, and ${known}.`);
  }
  if (format === undefined && ticket === undefined) {
    return notAReplay('it has no "format" and no "ticket"');
  }
  const parsed = parseReplay(read.json);
  if (!parsed.ok) return problem('MALFORMED', `The replay is malformed at ${parsed.message}`);
  return hasKeyTwice(text, parsed.replay)
    ? problem('MALFORMED', 'The replay is malformed: one of its objects has a key twice.')
    : parsed;
}

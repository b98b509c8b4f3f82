import { concatBytes } from '@noble/hashes/utils.js';
import { Gunzip } from 'fflate';
import { decodeText } from './decode.js';
import { REPLAY_BYTES_MAX } from './limits.js';
import { problem, type Problem } from './problem.js';
import { REPLAY_FORMATS, type Replay } from './replay.js';
import { parseReplay } from './schemas.js';

export type ReadProblem = Problem<
  'EMPTY' | 'TOO_LARGE' | 'CUT_OFF' | 'BAD_ENCODING' | 'NOT_A_REPLAY' | 'NEWER_FORMAT' | 'MALFORMED'
>;

/** Deflate expands at most about 1,000-fold, so a bomb is caught within a few MiB of the limit. */
const GUNZIP_STEP_BYTES = 4096;

const tooLarge = problem(
  'TOO_LARGE',
  `A replay is at most ${REPLAY_BYTES_MAX / 1024 / 1024} MiB once unpacked, and this is larger.`,
);

function gunzipped(bytes: Uint8Array): Uint8Array | ReadProblem {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const gunzip = new Gunzip((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < bytes.length; start += GUNZIP_STEP_BYTES) {
      const end = start + GUNZIP_STEP_BYTES;
      gunzip.push(bytes.subarray(start, end), end >= bytes.length);
      if (size > REPLAY_BYTES_MAX) return tooLarge;
    }
  } catch {
    size = 0;
  }
  return size > 0
    ? concatBytes(...chunks)
    : problem('CUT_OFF', 'The gzip data is cut off or damaged.');
}

/** How many objects and lists the text leaves open, and how many fields it writes. */
function outlineOf(text: string): { depth: number; fields: number } {
  let depth = 0;
  let fields = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (quoted && char === '\\') at++;
    else if (char === '"') quoted = !quoted;
    else if (!quoted && (char === '{' || char === '[')) depth++;
    else if (!quoted && (char === '}' || char === ']')) depth--;
    else if (!quoted && char === ':') fields++;
  }
  return { depth, fields };
}

function fromText(text: string): { ok: true; replay: Replay } | ReadProblem {
  if (text === '') return problem('EMPTY', 'The file is empty.');
  if (!text.startsWith('{')) {
    return problem('NOT_A_REPLAY', 'This is not a Chaosforge replay: it is not a JSON object.');
  }
  let json: { format?: unknown; ticket?: unknown };
  try {
    json = JSON.parse(text) as typeof json;
  } catch (error) {
    return outlineOf(text).depth > 0
      ? problem('CUT_OFF', 'The file is cut off: its JSON stops before the end.')
      : problem('MALFORMED', `The file is not valid JSON: ${(error as Error).message}`);
  }
  const newest = Math.max(...REPLAY_FORMATS);
  if (typeof json.format === 'number' && json.format > newest) {
    const known = `this version of Chaosforge reads up to ${newest}`;
    return problem('NEWER_FORMAT', `The replay has the newer format ${json.format}, and ${known}.`);
  }
  if (json.format === undefined && json.ticket === undefined) {
    return problem(
      'NOT_A_REPLAY',
      'This is not a Chaosforge replay: it has no "format" and no "ticket".',
    );
  }
  const parsed = parseReplay(json);
  if (!parsed.ok) return problem('MALFORMED', `The replay is malformed at ${parsed.message}`);
  // Readers disagree on which of two equal keys counts, so a second one could pass a false score.
  return outlineOf(text).fields === outlineOf(JSON.stringify(parsed.replay)).fields
    ? parsed
    : problem('MALFORMED', 'The replay is malformed: one of its objects has a key twice.');
}

/** Reads a `.cfreplay` file: JSON in UTF-8, or in UTF-16 with a BOM, gzipped or not. */
export function readReplay(file: Uint8Array): { ok: true; replay: Replay } | ReadProblem {
  if (file.length > REPLAY_BYTES_MAX) return tooLarge;
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? gunzipped(file) : file;
  if ('ok' in bytes) return bytes;
  const { text, fault } = decodeText(bytes);
  // A picture is not valid text either, but saving it as UTF-8 would not help.
  if (fault && /^[\s\0\uFFFD]*\{/.test(text)) return problem('BAD_ENCODING', `The file ${fault}`);
  return fromText(text.trim());
}

import { concatBytes } from '@noble/hashes/utils.js';
import { Gunzip } from 'fflate';
import { decodeText } from './decode.js';
import { problem, type Problem } from './problem.js';

export type FileProblem = Problem<'EMPTY' | 'TOO_LARGE' | 'CUT_OFF' | 'BAD_ENCODING' | 'MALFORMED'>;

interface FileKind {
  readonly noun: string;
  readonly bytesMax: number;
}

/** Deflate expands at most about 1,000-fold, so a bomb is caught within a few MiB of the limit. */
const GUNZIP_STEP_BYTES = 4096;

function tooLarge({ noun, bytesMax }: FileKind): FileProblem {
  const limit = `${bytesMax / 1024 / 1024} MiB`;
  return problem('TOO_LARGE', `A ${noun} is at most ${limit} once unpacked, and this is larger.`);
}

function gunzipped(bytes: Uint8Array, kind: FileKind): Uint8Array | FileProblem {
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
      if (size > kind.bytesMax) return tooLarge(kind);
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

/** The text of a file in UTF-8, or in UTF-16 with a BOM, gzipped or not. */
export function textIn(file: Uint8Array, kind: FileKind): string | FileProblem {
  if (file.length > kind.bytesMax) return tooLarge(kind);
  const bytes = file[0] === 0x1f && file[1] === 0x8b ? gunzipped(file, kind) : file;
  if ('ok' in bytes) return bytes;
  const { text, fault } = decodeText(bytes);
  // A picture is not valid text either, but saving it as UTF-8 would not help.
  if (fault && /^[\s\0\uFFFD]*\{/.test(text)) return problem('BAD_ENCODING', `The file ${fault}`);
  return text.trim() || problem('EMPTY', 'The file is empty.');
}

/** Parses a text that starts as a JSON object does. */
export function jsonIn(text: string): { ok: true; json: Record<string, unknown> } | FileProblem {
  try {
    return { ok: true, json: JSON.parse(text) as Record<string, unknown> };
  } catch (error) {
    return outlineOf(text).depth > 0
      ? problem('CUT_OFF', 'The file is cut off: its JSON stops before the end.')
      : problem('MALFORMED', `The file is not valid JSON: ${(error as Error).message}`);
  }
}

/** Readers disagree on which of two equal keys counts, so a second one could pass a false score. */
export function hasKeyTwice(text: string, parsed: object): boolean {
  return outlineOf(text).fields !== outlineOf(JSON.stringify(parsed)).fields;
}

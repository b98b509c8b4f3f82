import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SetupError } from '@chaosforge/platform';
import { bodyLine, headerLine, type BodyLine, type Header } from './format.js';

export interface Backup {
  readonly header: Header;
  /** It throws, rather than end, unless the file is whole. */
  readonly body: AsyncIterable<Exclude<BodyLine, { end: true }>>;
}

/** Reads as far as the header. The rest is read once, so the source may be a pipe. */
export async function openBackup(file: string, source: Readable): Promise<Backup> {
  const values = valuesIn(file, source);
  const header = headerLine.safeParse((await values.next()).value);
  if (!header.success) throw unusable(file, 'its first line is not the header of one');
  return { header: header.data, body: bodyOf(file, values) };
}

async function* bodyOf(file: string, values: AsyncIterable<unknown>): Backup['body'] {
  let rowCount = 0;
  let isWhole = false;
  for await (const value of values) {
    const { data: line } = bodyLine.safeParse(value);
    if (!line || isWhole) throw unusable(file, 'it has a line that no backup has');
    if ('rows' in line) rowCount += line.rows.length;
    if ('end' in line) isWhole = line.rowCount === rowCount;
    else yield line;
  }
  if (!isWhole) throw unusable(file, 'part of it is missing');
}

async function* valuesIn(file: string, source: Readable): AsyncGenerator<unknown, void> {
  // A fault of either stream reaches the loop below.
  const text = pipeline(source, createGunzip(), () => undefined).setEncoding('utf8');
  let unfinished = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      const [first = '', ...others] = chunk.split('\n');
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop() ?? '';
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (cause) {
    // JSON's own message quotes the text, which may be a secret.
    throw unusable(
      file,
      cause instanceof SyntaxError ? 'it is not JSON' : (cause as Error).message,
    );
  }
}

function unusable(file: string, reason: string): SetupError {
  return new SetupError(`Cannot read ${file} as a Chaosforge backup: ${reason}.`);
}

import { accessSync, constants, createReadStream, statSync, writeFileSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { gzipSync } from 'node:zlib';
import { decodeText } from '@chaosforge/replay';
import { Failure } from './exit.js';

/** A file, or standard input for `-`. It stops reading once it holds more than `bytesMax`. */
export async function readBounded(file: string, bytesMax: number): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > bytesMax) break;
    }
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** In UTF-8, or in the UTF-16 that Windows PowerShell's `>` writes. */
export function textOf(source: string, bytes: Uint8Array): string {
  const { text, fault } = decodeText(bytes);
  if (fault) throw new Failure(`${source} ${fault}`);
  return text;
}

export async function readJson(file: string, bytesMax: number): Promise<unknown> {
  const bytes = await readBounded(file, bytesMax);
  if (bytes.length > bytesMax) throw new Failure(`${file} is larger than ${bytesMax} bytes.`);
  const text = textOf(file, bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(`${file} is not JSON: ${(error as Error).message}`);
  }
}

/** So that a mistyped path shows before the work whose result it was to hold. */
export function requireWritable(file: string): void {
  writing(file, () => {
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new Error('it is a folder');
    accessSync(found ? file : dirname(file), constants.W_OK);
  });
}

export function writeJson(file: string, value: unknown): void {
  writeText(file, `${JSON.stringify(value)}\n`);
}

/** Gzipped, if the name ends in `.gz`. */
export function writeText(file: string, text: string): void {
  writing(file, () => writeFileSync(file, file.endsWith('.gz') ? gzipSync(text) : text));
}

/** The file appears only when it is whole, so that half of one is never taken for all. */
export async function writeStream(file: string, chunks: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    // A pipe or a device must be written to, not replaced.
    const found = statSync(file, { throwIfNoEntry: false });
    if (found && !found.isFile()) {
      await writeFile(file, chunks);
      return;
    }
    await writeFile(draft, chunks, { flag: 'wx' });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error instanceof Failure
      ? error
      : new Failure(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

function writing(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

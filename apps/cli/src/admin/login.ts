import { createInterface } from 'node:readline';
import { Login } from '@chaosforge/client/command';
import { Failure } from '../exit.js';
import { textOf } from '../files.js';
import { ApiClient } from '../remote/api-client.js';
import type { Terminal } from '../terminal.js';

const PASSWORD_BYTES_MAX = 4096;

export async function run(
  { server }: { server: string },
  terminal: Terminal,
  [name = '']: string[],
): Promise<void> {
  const api = new ApiClient(server, { onWait: (line) => terminal.note(line) });
  const { login } = await api.request(Login, { name, password: await readPassword(terminal) });
  terminal.print(login, login.token);
}

/** From standard input, as an argument would show in the list of processes. */
async function readPassword(terminal: Terminal): Promise<string> {
  const password = await (process.stdin.isTTY ? typedLine(terminal) : pipedLine());
  if (!password) throw new Failure('No password came on standard input.');
  return password;
}

/** Reads a line without showing what is typed. */
async function typedLine(terminal: Terminal): Promise<string> {
  const lines = createInterface({ input: process.stdin, terminal: true });
  terminal.note('Password:');
  try {
    for await (const line of lines) return line;
    return '';
  } finally {
    lines.close();
  }
}

/** It does not wait for the end of the input, which a program that drives this may keep open. */
async function pipedLine(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (chunk.includes('\n') || bytes.length > PASSWORD_BYTES_MAX) break;
  }
  return textOf('The password', bytes).split(/[\r\n]/)[0] ?? '';
}

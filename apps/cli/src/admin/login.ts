import { createInterface } from 'node:readline';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { ApiClient } from '../remote/api-client.js';
import type { Terminal } from '../terminal.js';

export async function run(
  { server }: { server: string },
  terminal: Terminal,
  [name]: string[],
): Promise<ExitStatus> {
  const api = new ApiClient(server, { onWait: (line) => terminal.note(line) });
  const { login } = await api.graphql<{ login: { token: string } }>(
    `mutation ($name: String!, $password: String!) {
      login(name: $name, password: $password) { token }
    }`,
    { name, password: await readPassword(terminal) },
  );
  terminal.print(login, login.token);
  return EXIT.success;
}

/** From standard input, as an argument would show in the list of processes. It is not echoed. */
async function readPassword(terminal: Terminal): Promise<string> {
  const { stdin } = process;
  const lines = createInterface({ input: stdin, terminal: stdin.isTTY });
  if (stdin.isTTY) terminal.note('Password:');
  try {
    for await (const line of lines) return line;
  } finally {
    lines.close();
  }
  throw new Failure('No password came on standard input.');
}

import { once } from 'node:events';
import { createServer } from 'node:net';
import { Failure } from '../exit.js';

/** Finds out at once, and not after the database has been made, that we cannot listen. */
export async function requireFreePort(host: string, port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    throw new Failure(explain(error as NodeJS.ErrnoException, host, port));
  }
  await once(probe.close(), 'close');
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use: choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}: choose another with --port.`;
    default:
      return `Cannot listen on ${host} (${message}): give --host an address of this machine.`;
  }
}

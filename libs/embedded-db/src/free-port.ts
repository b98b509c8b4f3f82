import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { HOST } from './server.js';

/** A loopback port that was free a moment ago, for programs that cannot choose their own. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

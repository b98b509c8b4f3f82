import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { syncTree } from '../disk.js';
import { ensureCluster, HOST, DISCONNECT_MS_MAX } from '../server.js';
import { Backend } from './backend.js';
import { serveClient } from './client.js';
import { openDurably } from './open.js';
import type { ThreadData } from './start.js';

/** PGlite has no background processes, so nothing else would clear dead rows or trim the log. */
const VACUUM_EVERY_MS = 10 * 60_000;

if (!parentPort) throw new Error('This module is the entry point of a worker thread.');
const { cluster, password, disposable } = workerData as ThreadData;

await ensureCluster(cluster, async (draft) => {
  await (await PGlite.create(draft)).close();
  if (!disposable) syncTree(draft);
});
const pglite = await (disposable ? PGlite.create(cluster) : openDurably(cluster));
const backend = await Backend.over(pglite);

const sockets = new Set<Socket>();
const server = createServer({ noDelay: true }, (socket) => {
  sockets.add(socket);
  void serveClient(socket, backend, password).finally(() => sockets.delete(socket));
}).listen(0, HOST);
await once(server, 'listening');
const vacuuming = setInterval(() => void backend.vacuum(), VACUUM_EVERY_MS);

parentPort.postMessage((server.address() as AddressInfo).port);
await once(parentPort, 'message');

clearInterval(vacuuming);
await Promise.race([once(server.close(), 'close'), sleep(DISCONNECT_MS_MAX)]);
for (const socket of sockets) socket.destroy();
await backend.close();
process.exit();

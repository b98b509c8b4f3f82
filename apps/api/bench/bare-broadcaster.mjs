// The baseline: `ws`, sending each message that it is given to every client.

import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }, () =>
  process.send(server.address().port),
);
process.on('message', ({ broadcast }) => {
  if (broadcast === undefined) return;
  const bytes = Buffer.from(broadcast);
  for (const client of server.clients) client.send(bytes, { binary: false });
});
process.on('disconnect', () => process.exit());

// The baseline: `ws`, sending one of the messages that it was given to every client.

import { WebSocketServer } from 'ws';

const messages = JSON.parse(process.argv[2]).map((text) => Buffer.from(text));
const server = new WebSocketServer({ port: 0, host: '127.0.0.1' }, () =>
  process.send(server.address().port),
);
process.on('message', ({ broadcast }) => {
  if (broadcast === undefined) return;
  for (const client of server.clients) client.send(messages[broadcast], { binary: false });
});
process.on('disconnect', () => process.exit());

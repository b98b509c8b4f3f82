// The baseline: node:http, answering every request with the body that it was given.

import { once } from 'node:events';
import { createServer } from 'node:http';

const [text] = await once(process, 'message');
const body = Buffer.from(text);
const headers = {
  'content-type': 'application/json; charset=utf-8',
  'content-length': body.length,
};
const server = createServer((_, response) => response.writeHead(200, headers).end(body));
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());

// The baseline: node:http, answering every request with the body that it was given.

import { createServer } from 'node:http';

const body = Buffer.from(JSON.parse(process.argv[2]));
const headers = {
  'content-type': 'application/json; charset=utf-8',
  'content-length': body.length,
};
const server = createServer((_, response) => response.writeHead(200, headers).end(body));
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());

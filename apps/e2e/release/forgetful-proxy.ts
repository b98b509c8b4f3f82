import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Passes every call on to the API, and drops the first reply to each kind of change to a run. */
export async function forgetfulProxy(apiUrl) {
  const lost = new Set();
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const headers = {
      'content-type': 'application/json',
      authorization: request.headers.authorization,
    };
    const reply = await fetch(apiUrl + request.url, { method: 'POST', headers, body });
    const mutation = /startRun|advanceRun|submitRun/.exec(body)?.[0];
    if (mutation && !lost.has(mutation)) {
      lost.add(mutation);
      response.destroy();
    } else {
      response.writeHead(reply.status).end(await reply.text());
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, lost, close: () => server.close() };
}

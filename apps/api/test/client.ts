import { send } from '@chaosforge/client';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';

const sockets = new Set();

/** Talks to an API over real HTTP and real sockets, as a visitor or as one player. */
export class Client {
  static async closeSockets() {
    await Promise.all([...sockets].map((socket) => socket.dispose()));
    sockets.clear();
  }

  constructor(url, headers = {}) {
    this.url = url;
    this.headers = headers;
  }

  /** The same client, with other headers or at another API. */
  with(headers, url = this.url) {
    return Object.assign(new Client(url), this, { url, headers: { ...this.headers, ...headers } });
  }

  signedIn({ token, recoveryCode, player }) {
    const client = this.with({ authorization: `Bearer ${token}` });
    return Object.assign(client, { token, recoveryCode, ...player });
  }

  get(path) {
    return fetch(this.url + path, { headers: this.headers });
  }

  post(body) {
    return fetch(`${this.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...this.headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  }

  async send(query, variables) {
    const response = await this.post({ query, variables });
    expect(response.status).toBeLessThan(500);
    return response.json();
  }

  /** The data of an operation that must succeed. */
  ask(query, variables) {
    return send(query, variables, { origin: this.url, headers: this.headers });
  }

  /** The code, message and details of an operation that must be refused. */
  async refusal(query, variables) {
    return refusalIn(await this.send(query, variables));
  }

  /** Opens a socket for one subscription. `next()` gives each result, or the errors that end it. */
  subscribe(query, variables) {
    const { authorization, ...headers } = this.headers;
    const closed = deferred();
    const socket = createClient({
      url: `${this.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, { headers });
        }
      },
      connectionParams: { authorization },
      retryAttempts: 0,
      on: { closed: ({ code }) => closed.resolve(code) },
    });
    sockets.add(socket);
    const results = socket.iterate({ query, variables });
    const next = () =>
      results.next().then(
        ({ value }) => value,
        (errors) => ({ errors }),
      );
    const until = async (matches) => {
      for (;;) {
        const { data, errors } = await next();
        expect(errors).toBeUndefined();
        if (matches(data)) return data;
      }
    };
    return { next, until, close: () => socket.dispose(), closeCode: closed.promise };
  }
}

export function refusalIn({ errors }) {
  expect(errors).toHaveLength(1);
  return { message: errors[0].message, ...errors[0].extensions };
}

export async function httpRefusal(responding) {
  const response = await responding;
  return { status: response.status, ...refusalIn(await response.json()) };
}

/** A refusal with this code, whose message names this cause. */
export function refused(code, cause = '') {
  return expect.objectContaining({ code, message: expect.stringMatching(cause) });
}

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

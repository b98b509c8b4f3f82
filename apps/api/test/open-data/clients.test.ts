import { ApolloClient, CombinedGraphQLErrors, HttpLink, InMemoryCache } from '@apollo/client';
import { cacheExchange, Client as UrqlClient, fetchExchange } from '@urql/core';
import { parse } from 'graphql';
import { auditServer } from 'graphql-http';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { useServer } from '../harness.js';
import { START } from '../play.js';

const server = useServer({ worker: false });

const BOARD = 'query Board($chapter: Int!) { leaderboard(chapter: $chapter) { total } }';

/** Each is set up as its manual says, and gives an operation's data or its errors. */
const CLIENTS = {
  urql(url, headers, fetch) {
    const exchanges = [cacheExchange, fetchExchange];
    const client = new UrqlClient({ url, exchanges, fetch, fetchOptions: { headers } });
    const outcome = ({ data, error }) => ({ data, errors: error?.graphQLErrors });
    return {
      query: (query, variables) => client.query(query, variables).then(outcome),
      mutate: (mutation) => client.mutation(mutation, {}).then(outcome),
    };
  },
  apollo(uri, headers, fetch, useGETForQueries) {
    const link = new HttpLink({ uri, headers, fetch, useGETForQueries });
    const client = new ApolloClient({ link, cache: new InMemoryCache() });
    const failure = (error) => (CombinedGraphQLErrors.is(error) ? error : Promise.reject(error));
    return {
      query: (query, variables) => client.query({ query: parse(query), variables }).catch(failure),
      mutate: (mutation) => client.mutate({ mutation: parse(mutation) }).catch(failure),
    };
  },
};

describe.each([
  ['urql', 'GET'],
  ['apollo', 'POST'],
  ['apollo', 'GET'],
])('%s, with queries by %s', (name, method) => {
  function open({ url, headers }) {
    const methods = [];
    const noting = (target, options) => {
      methods.push(options.method);
      return fetch(target, options);
    };
    return { methods, ...CLIENTS[name](`${url}/graphql`, headers, noting, method === 'GET') };
  }

  it('reads a board', async () => {
    const client = open(server.visitor);
    expect((await client.query(BOARD, { chapter: 1 })).data.leaderboard.total).toBe(0);
    expect(client.methods).toEqual([method]);
  });

  it('plays with a token', async () => {
    const client = open(await server.guest());
    const { run } = (await client.mutate(START)).data.startRun;
    expect((await client.query('{ me { id openRun { id } } }')).data.me.openRun.id).toBe(run.id);
  });

  it('is given the code of a refusal, whatever its status', async () => {
    const codeOf = async (asking) => (await asking).errors[0].extensions.code;
    const client = open(server.visitor);
    expect(await codeOf(client.mutate(START))).toBe('UNAUTHENTICATED');
    expect(await codeOf(client.query('{ cheat }'))).toBe('GRAPHQL_VALIDATION_FAILED');

    const { url } = await server.startApi({ CHAOSFORGE_LIMIT_ADDRESS_REQUESTS: '1' });
    await fetch(`${url}/api/keys`);
    expect(await codeOf(open({ url }).query('{ now }'))).toBe('RATE_LIMITED');
  });
});

describe('a GET', () => {
  const get = (client, parameters) => client.get(`/graphql?${new URLSearchParams(parameters)}`);

  it('never mutates, even beside a query', async () => {
    const [guest, before] = [await server.guest(), await server.stored()];
    const query = 'query Read { now } mutation Write { deleteAccount }';
    const response = await get(guest, { query, operationName: 'Write' });
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST']);
    expect(await server.stored()).toEqual(before);
  });

  it('gives each viewer their own answer, which no cache may keep', async () => {
    const players = [await server.guest(), await server.guest()];
    for (const client of [server.visitor, ...players, server.visitor]) {
      const response = await get(client, { query: '{ commanders { total } me { id } }' });
      expect(response.headers.get('cache-control')).toBe('private, no-store');
      expect((await response.json()).data.me?.id).toBe(client.id);
    }
  });

  it('is answered in the address bar', async () => {
    const browser = server.visitor.with({ accept: 'text/html,application/xml;q=0.9,*/*;q=0.8' });
    const response = await get(browser, { query: BOARD, variables: '{"chapter":1}' });
    expect(await response.json()).toEqual({ data: { leaderboard: { total: 0 } } });
  });
});

it('passes the audits of GraphQL over HTTP', async () => {
  const audits = await auditServer({ url: `${server.url}/graphql` });
  const missed = audits.filter(({ status }) => status !== 'ok').map(({ name }) => name);
  expect(audits.some(({ name }) => name.startsWith('MUST'))).toBe(true);
  // These want 200 for an invalid query. Programs have been given 400 since release 1.
  const declined = expect.stringMatching(
    /^SHOULD .*200.* failure when accepting application\/json$/,
  );
  expect(missed).toEqual([declined, declined, declined]);
});

it('sends a shared update under the id that the client chose', async () => {
  const { createRace } = await (await server.guest()).ask('mutation { createRace { id } }');
  const query = `subscription { raceUpdated(id: "${createRace.id}") { status } }`;
  const socket = createClient({
    url: `${server.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    generateID: () => '"모루\\',
  });
  const { value } = await socket.iterate({ query }).next();
  await socket.dispose();
  expect(value).toEqual({ data: { raceUpdated: { status: 'LOBBY' } } });
});

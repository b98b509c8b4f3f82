import { once } from 'node:events';
import { connect } from 'node:net';
import { SetupError } from '@chaosforge/platform';
import { eventually } from '@chaosforge/domain/testing';
import { getIntrospectionQuery } from 'graphql';
import { WebSocket } from 'ws';
import { httpRefusal, refusalIn, refused } from './client.js';
import { useServer } from './harness.js';
import { Play, REROLL } from './play.js';

const server = useServer({
  worker: false,
  fallback: (request, response) => request.pipe(response.setHeader('x-page', request.url)),
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const openSocket = (headers, path = '/graphql') =>
  new WebSocket(server.url.replace('http', 'ws') + path, 'graphql-transport-ws', { headers });

describe('limits on a query', () => {
  const doubling = times(40, (i) => `fragment F${i} on Run { ...F${i + 1} ...F${i + 1} }`);

  describe.each([
    ['depth', `{ ${'player { openRun { '.repeat(6)} id ${'} } '.repeat(6)} }`],
    ['aliases', `{ ${times(21, (i) => `a${i}: id`)} }`],
    ['aliases', `{ ...A ...A ...A } fragment A on Run { ${times(7, (i) => `a${i}: id`)} }`],
    ['aliasLength', `{ ${'a'.repeat(101)}: id }`],
    ['cost', '{ player { runs(first: $rows) { nodes { actions } } } }'],
    ['selections', `{ ...F0 } ${doubling} fragment F40 on Run { id }`],
    ['selections', '{ ...Loop } fragment Loop on Run { ...Loop }'],
    ['tokens', `{ ${'id '.repeat(2_001)} }`],
  ])('%s', (limit, selection) => {
    const [, fields, fragments = ''] = /^(.*?)(fragment.*)?$/.exec(selection);
    const variables = fields.includes('$rows') ? '($rows: Int = 100)' : '';
    const expected = {
      code: 'LIMIT_EXCEEDED',
      limit,
      message: expect.stringContaining(limit.replace('Length', '')),
    };

    it('holds over HTTP', async () => {
      const query = `query ${variables} { run(id: "x") ${fields} } ${fragments}`;
      const refusal = await httpRefusal(server.visitor.post({ query }));
      expect(refusal).toMatchObject({ ...expected, status: 400 });
    });

    it('holds on a socket', async () => {
      const query = `subscription ${variables} { runUpdated(id: "x") ${fields} } ${fragments}`;
      expect(refusalIn(await server.visitor.subscribe(query).next())).toMatchObject(expected);
    });
  });

  it('count the rows that the variables ask for, each time', async () => {
    const query = 'query ($rows: Int) { me { runs(first: $rows) { nodes { actions } } } }';
    await server.visitor.ask(query, { rows: 5 });
    expect(await server.visitor.refusal(query, { rows: 99 })).toMatchObject({ limit: 'cost' });
  });

  it('let the usual introspection through', async () => {
    const { __schema } = await server.visitor.ask(getIntrospectionQuery());
    expect(__schema.subscriptionType.name).toBe('Subscription');
  });
});

describe('a request', () => {
  const nested = '['.repeat(100_000) + ']'.repeat(100_000);

  it.each([
    ['over 512 KiB', { query: `#${'x'.repeat(512 * 1024)}` }, 413, 'LIMIT_EXCEEDED', /512 KiB/],
    ['that is not JSON', '{"query":', 400, 'BAD_REQUEST', /not valid JSON/],
    ['that is empty', '', 400, 'BAD_REQUEST', /JSON/],
    ['that is null', 'null', 400, 'BAD_REQUEST', /body/],
    ['with no query', { variables: {} }, 400, 'BAD_REQUEST', /query/],
    ['that is a batch', [{ query: '{ now }' }], 400, 'BAD_REQUEST', /batching/],
    ['with bad syntax', { query: '{ now' }, 400, 'GRAPHQL_PARSE_FAILED', /Syntax/],
    ['for an unknown field', { query: '{ cheat }' }, 400, 'GRAPHQL_VALIDATION_FAILED', /cheat/],
    [
      'with no operation',
      { query: 'fragment A on Run { id }' },
      400,
      'OPERATION_RESOLUTION_FAILURE',
      /operation/,
    ],
    [
      'for a subscription',
      { query: 'subscription { runUpdated(id: "x") { id } }' },
      400,
      'BAD_REQUEST',
      /WebSocket/,
    ],
    [
      'with endless nesting',
      `{"query":"query($id:ID!){run(id:$id){id}}","variables":{"id":${nested}}}`,
      400,
      'BAD_USER_INPUT',
      /\$id/,
    ],
    [
      'with endless nesting for a number',
      `{"query":"query($n:Int){dailies(first:$n){day}}","variables":{"n":${nested}}}`,
      400,
      'BAD_USER_INPUT',
      /\$n/,
    ],
    [
      'with an object for a number',
      {
        query: 'query ($n: Int) { commanders { aroundMe(radius: $n) { nodes { rank } } } }',
        variables: { n: { toString: 1 } },
      },
      400,
      'BAD_USER_INPUT',
      /\$n/,
    ],
  ])('%s is refused by name', async (_, body, status, code, cause) => {
    const refusal = await httpRefusal(server.visitor.post(body));
    expect(refusal).toEqual(refused(code, cause));
    expect(refusal.status).toBe(status);
  });

  it.each([
    ['/api/nothing', 404, 'NOT_FOUND'],
    ['/api/runs/nothing/replay', 404, 'NOT_FOUND'],
    ['/api/runs/%E0/replay', 400, 'BAD_REQUEST'],
    ['/api/account/export', 401, 'UNAUTHENTICATED'],
    ['/graphql', 400, 'BAD_REQUEST'],
  ])('for %s gets %d', async (path, status, code) => {
    expect(await httpRefusal(server.visitor.get(path))).toMatchObject({ status, code });
  });

  it('for any other path reaches the fallback, body and all', async () => {
    const response = await fetch(`${server.url}/apiary?x=1`, { method: 'POST', body: 'as sent' });
    expect(response.headers.get('x-page')).toBe('/apiary?x=1');
    expect(await response.text()).toBe('as sent');
  });

  it('that fails inside says nothing of the cause', async () => {
    const quiet = await server.startApi({ CHAOSFORGE_LOG_LEVEL: 'silent' });
    const client = server.visitor.with({}, quiet.url);
    await server.database.query('ALTER TABLE dailies RENAME TO away');
    const refusal = await client.refusal('{ daily { day } }');
    await server.database.query('ALTER TABLE away RENAME TO dailies');
    expect(refusal).toEqual({
      code: 'INTERNAL_SERVER_ERROR',
      message: expect.not.stringMatching(/dailies/),
    });
  });
});

describe('a socket', () => {
  it.each(['{ now }', 'mutation { createGuest { token } }'])('refuses %s', async (query) => {
    const answer = await server.visitor.subscribe(query).next();
    expect(refusalIn(answer)).toEqual(refused('BAD_REQUEST', 'subscription'));
  });

  it.each([
    ['subscription {', 'GRAPHQL_PARSE_FAILED'],
    ['subscription { cheat }', 'GRAPHQL_VALIDATION_FAILED'],
    ['subscription ($id: ID!) { runUpdated(id: $id) { id } }', 'BAD_USER_INPUT'],
    ['subscription { runUpdated(id: "x") { id } }', 'NOT_FOUND'],
  ])('answers %s with %s', async (query, code) => {
    expect(refusalIn(await server.visitor.subscribe(query).next())).toMatchObject({ code });
  });

  it('is closed by a message over 512 KiB', async () => {
    const socket = openSocket();
    await once(socket, 'open');
    socket.send('x'.repeat(512 * 1024 + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  it('is refused on any other path', async () => {
    await expect(once(openSocket({}, '/play'), 'open')).rejects.toMatchObject({
      message: expect.stringContaining('404'),
    });
  });

  it('hears of draws made through another replica', async () => {
    const play = await Play.start(await server.guest());
    const replica = await server.startApi();
    const watching = server.visitor
      .with({}, replica.url)
      .subscribe(`subscription { runUpdated(id: "${play.id}") { actions keys } }`);
    expect((await watching.next()).data.runUpdated.actions).toEqual([]);
    await play.advance(REROLL);
    expect((await watching.next()).data.runUpdated).toEqual({ actions: [REROLL], keys: play.keys });

    await replica.close();
    expect(await watching.closeCode).toBe(1001);
  });
});

describe('the process', () => {
  it.each(['/healthz', '/readyz'])('answers %s', async (path) => {
    expect(await (await server.visitor.get(path)).json()).toEqual({ status: 'ok' });
  });

  it('answers the request in hand before it stops, then hangs up', async () => {
    const api = await server.startApi();
    const socket = connect(new URL(api.url).port, '127.0.0.1');
    socket.write('POST /page HTTP/1.1\r\nhost: here\r\ncontent-length: 11\r\n\r\nfirst');
    await once(socket, 'data');

    const closing = api.close();
    await eventually(() => fetch(`${api.url}/readyz`).then(({ ok }) => !ok, Boolean));
    socket.write('second');
    expect(String(await socket.toArray())).toContain('second');
    await closing;
  });

  it('says in one line that its port is busy', async () => {
    const { port } = new URL(server.url);
    const starting = server.startApi({ CHAOSFORGE_PORT: port });
    await expect(starting).rejects.toThrow(SetupError);
    await expect(starting).rejects.toThrow(`Port ${port} on 127.0.0.1 is already in use.`);
  });
});

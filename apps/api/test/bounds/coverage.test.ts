import { jest } from '@jest/globals';
import pg from 'pg';
import { servedRoutes } from '../access/routes.js';
import { schema, selectionOf } from '../access/selection.js';
import { useServer } from '../harness.js';
import { officer } from '../staff.js';
import { captureChores } from './chores.js';
import { OPERATIONS } from './steps.js';
import { WORKLOAD } from './workload.js';

const server = useServer({ worker: false, raceTimers: false });

it('has every operation, route and chore in the workload that is run on a year of data', async () => {
  const chores = { ...(await captureChores(() => server.startWorker())), ...server.raceTimers };
  const served = [...OPERATIONS.keys(), ...(await servedRoutes()), ...Object.keys(chores)];
  expect(Object.keys(chores)).toContain('expireRuns');
  expect(new Set(WORKLOAD.map(({ name }) => name))).toEqual(new Set([...served, 'gauges']));
});

it('prepares no new statement for a page of another size', async () => {
  const admin = await officer(server, 'ADMIN');
  await server.database.query(
    `INSERT INTO dailies SELECT date '2026-11-01' + n, 1, 1, '' FROM generate_series(0, 9) n`,
  );
  const required = { periods: 'kind: DAY', players: 'prefix: "a"' };
  const cheaper = {
    dailies: '{ myRun { id } }',
    listedRaces: '{ id }',
    liveRaces: '{ id }',
    players: '{ id }',
    recentRaces: '{ id }',
    races: '{ __typename }',
  };
  const lists = Object.values(schema.getQueryType().getFields()).filter(({ args }) =>
    args.some(({ name }) => name === 'first'),
  );
  const textsFor = async (size) => {
    const spy = jest.spyOn(pg.Client.prototype, 'query');
    for (const { name, type } of lists) {
      const selection = cheaper[name] ?? selectionOf(type);
      await admin.ask(`{ ${name}(first: ${size} ${required[name] ?? ''}) ${selection} }`);
    }
    await admin.ask(`{
      me { runs(first: ${size}) { nodes { id } } badges(first: ${size}) { rank } }
      commanders {
        entries(first: ${size}) { nodes { rank } } records(first: ${size}) { setAt }
        aroundMe(radius: ${size}) { nodes { rank } } histogram(buckets: ${size}) { count }
      }
    }`);
    const prepared = spy.mock.calls.flatMap(([{ name, text }]) => (name ? text : []));
    spy.mockRestore();
    return new Set(prepared);
  };
  const known = await textsFor(2);
  expect(known.size).toBeGreaterThan(lists.length);
  expect(await textsFor(3)).toEqual(known);
});

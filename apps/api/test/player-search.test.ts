import { PASSWORD, useServer } from './harness.js';
import { act, officer } from './staff.js';

const server = useServer({ worker: false, raceTimers: false });
const SEARCH = `query ($prefix: String!, $first: Int) {
  players(prefix: $prefix, first: $first) { name }
}`;

const namesFrom = async (prefix, first?) =>
  (await server.visitor.ask(SEARCH, { prefix, first })).players.map(({ name }) => name);

beforeAll(async () => {
  for (const name of ['Marigold', 'Mar', 'Mar_a', 'Märta', 'Omar', '대장장이 민수'])
    await server.register(name);
});

it.each([
  ['mar', ['Mar', 'Mar_a', 'Marigold']],
  [' ＭＡＲＩ', ['Marigold']],
  ['MÄ', ['Märta']],
  ['대장'.normalize('NFD'), ['대장장이 민수']],
  ['mar_', ['Mar_a']],
  ...['%', 'm%', 'arigold', '', ' ', 'mar\0x', 'm'.repeat(5_000)].map((text) => [text, []]),
])('finds the names that start with a text: case %#', async (prefix, names) => {
  expect(await namesFrom(prefix)).toEqual(names);
});

it('gives as many as are asked for, the whole name first', async () => {
  expect(await namesFrom('MAR', 1)).toEqual(['Mar']);
});

it('finds nobody who is banned or deleted', async () => {
  const [banned, deleted] = [await server.register('Quinn'), await server.register('Quill')];
  await server.register('Quince');
  await act(await officer(server, 'MODERATOR'), `banPlayer(id: "${banned.id}")`);
  await deleted.ask(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  expect(await namesFrom('qui')).toEqual(['Quince']);
});

import { useServer } from '../harness.js';
import { Play } from '../play.js';
import { TestRace } from '../races/racers.js';
import { recordOf } from '../races/rated.js';
import { act, officer } from '../staff.js';

const server = useServer();

const BRIEF = 'public, max-age=60';
const PRIVATE = 'private, no-store';

const cachingOf = ({ status, headers }) => [status, headers.get('cache-control')];
const etagOf = async (path) => (await server.visitor.get(path)).headers.get('etag');
const revalidate = (path, tags) => server.visitor.with({ 'if-none-match': tags }).get(path);

let moderator, racer, run, record;
beforeAll(async () => {
  [moderator, racer] = [await officer(server, 'MODERATOR'), await server.guest()];
  ({ run } = await Play.through(await server.guest()));
  const race = await TestRace.start(server, [racer, await server.guest()]);
  await race.finish();
  await recordOf(race);
  record = `/api/races/${race.id}/record`;
}, 60_000);

it.each([
  ['a replay', () => run.replayUrl, BRIEF],
  ['a race’s record', () => record, BRIEF],
  ['the keys', () => '/api/keys', 'public, no-cache'],
  ...['action', 'replay', 'replay-1', 'replay-2', 'race-record'].map((name) => [
    `${name}.json`,
    () => `/api/schemas/${name}.json`,
    BRIEF,
  ]),
])('lets caches keep %s, and answers 304 while it is the same', async (_, pathOf, caching) => {
  const path = pathOf();
  const [forStaff, etag] = [await moderator.get(path), await etagOf(path)];
  expect(cachingOf(forStaff)).toEqual([200, caching]);
  expect(forStaff.headers.get('etag')).toBe(etag);

  for (const tags of [etag, `"other", W/${etag}`, '*']) {
    const same = await revalidate(path, tags);
    expect([...cachingOf(same), same.headers.get('etag')]).toEqual([304, caching, etag]);
    expect(await same.text()).toBe('');
  }
  expect(await (await revalidate(path, '"other"')).json()).toEqual(await forStaff.json());
  expect((await fetch(server.url + path, { method: 'HEAD' })).headers.get('etag')).toBe(etag);
});

it('sends a record anew once a racer’s name has left it', async () => {
  const etag = await etagOf(record);
  await racer.ask('mutation { deleteAccount }');
  const response = await revalidate(record, etag);
  expect(response.status).toBe(200);
  expect(await response.text()).not.toContain(racer.name);
});

it('takes a disqualified replay from caches, and gives it to staff in private', async () => {
  const etag = await etagOf(run.replayUrl);
  await act(moderator, `disqualifyRun(id: "${run.id}")`);
  const refusal = await revalidate(run.replayUrl, etag);
  expect(refusal.headers.get('cache-control')).toBe(PRIVATE);
  expect((await refusal.json()).errors[0].extensions.code).toBe('NO_REPLAY');
  expect(cachingOf(await moderator.get(run.replayUrl))).toEqual([200, PRIVATE]);
});

it('lets no cache keep an export', async () => {
  const { commanders } = await moderator.ask('{ commanders { id } }');
  for (const path of ['/api/account/export', `/api/boards/${commanders.id}/export`]) {
    const response = await moderator.get(path);
    expect(cachingOf(response)).toEqual([200, PRIVATE]);
    await response.text();
  }
});

import { CreateBot } from '@chaosforge/client/command';
import * as races from '@chaosforge/client/races';
import { chaosforge, eventually, serve } from '../src/index.js';
import { download } from '../test/ranked-flow.js';

let site;
beforeAll(async () => {
  site = await serve({ site: false });
});

const race = (...args) => chaosforge(['bot', '--server', site.url, '--json', '--race', ...args]);
const read = async (id) => (await site.graphql(races.ReadRace, { id })).race;

it('plays a quick race against house bots, whose record gives its place', async () => {
  const { status, lines } = await race('quick', '--policy', 'random');
  const [{ raceId, runId, place, points }] = lines;
  expect([status, lines]).toEqual([0, [{ raceId, runId, place, points }]]);

  const url = `${site.url}/api/races/${raceId}/record`;
  await eventually(async () => expect((await fetch(url)).status).toBe(200));
  const verify = await chaosforge(['verify', await download(url), '--server', site.url, '--json']);
  expect(verify).toMatchObject({ status: 0, lines: [{ valid: true, standings: { length: 4 } }] });
  expect(verify.lines[0].standings).toContainEqual(
    expect.objectContaining({ id: runId, fate: 'RACING', place, points }),
  );
}, 120_000);

it('joins a room by its link, and plays its whole series', async () => {
  const { token } = (await site.graphql(CreateBot)).createGuest;
  const terms = { floors: 5, series: 2 };
  const { id, code } = (await site.graphql(races.CreateRace, terms, token)).createRace;
  const bots = [race(`${site.url}/races/${code.toLowerCase()}`), race(code, `--token=${token}`)];

  await eventually(async () => expect((await read(id)).racers).toHaveLength(2));
  await site.graphql(races.StartRace, { id }, token);
  await eventually(async () => expect((await read(id)).status).toBe('FINISHED'));
  const { nextRaceId } = await read(id);
  await site.graphql(races.StartRace, { id: nextRaceId }, token);

  const [guest, host] = await Promise.all(bots);
  for (const [at, raceId] of [id, nextRaceId].entries()) {
    const { racers } = await read(raceId);
    expect([host.lines[at], guest.lines[at]]).toEqual(
      racers.map(({ id: runId, place, points }) => ({ raceId, runId, place, points })),
    );
  }
  expect([host.status, guest.status]).toEqual([0, 0]);
});

it('says so if no room has the code', async () => {
  expect(await race('K7QM-2XWD')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('NOT_FOUND'),
  });
});

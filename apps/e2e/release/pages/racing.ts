import { showing } from '../../test/browser/table.js';
import { call } from './runs.js';

/** Starts a race of players and house bots, by the API. Gives the path of its page. */
export async function startRace([host, ...guests], { bots = 1, chapter = 1 } = {}) {
  const { id, code } = await call(
    host,
    'mutation ($chapter: Int) { createRace(chapter: $chapter, floors: 5, shopSeconds: 180) { id code } }',
    { chapter },
  );
  for (const guest of guests) {
    await call(guest, 'mutation ($code: String!) { joinRace(code: $code) { id } }', { code });
  }
  for (let bot = 0; bot < bots; bot++) {
    await call(host, 'mutation ($id: ID!) { addRaceBot(id: $id) { id } }', { id });
  }
  await call(host, 'mutation ($id: ID!) { startRace(id: $id) { id } }', { id });
  return `/races/${id}`;
}

/** A new player's page, in the first shop of a race against house bots. */
export async function inFirstShop(world, { look = {}, before, ...terms } = {}) {
  const player = await world.player();
  const page = await world.visit({ ...look, storageState: await player.request.storageState() });
  await before?.(page);
  await page.goto(await startRace([player], terms));
  await showing(page);
  return { page, player };
}

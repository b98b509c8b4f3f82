import { hostRoom } from '../../test/browser/rooms.js';
import { showing } from '../../test/browser/table.js';

/** Starts a race of these players and some house bots. Gives the path of its page. */
export async function startRace(players, { bots = 1, chapter = 1 } = {}) {
  const room = await hostRoom(players, { chapter });
  for (let bot = 0; bot < bots; bot++) await room.addBot('standard');
  await room.start();
  return room.path;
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

import { backdropOf } from './backdrops.js';
import { centred } from './figures.js';
import { picture, rasterOf } from './paint.js';
import { monsterChoiceOf } from './plans.js';

const [WIDTH, HEIGHT] = [1200, 630];

/** The chapter's last boss, with room on its left for a card's words. */
export async function previewOf({ biome, encounters }) {
  const boss = encounters.at(-1).find((foe) => typeof foe !== 'string');
  const foe = await centred(monsterChoiceOf(boss.id), 910, 340, 480, boss.element ?? 'none', 8);
  const input = await rasterOf(picture(WIDTH, HEIGHT, foe))
    .png()
    .toBuffer();
  return rasterOf(backdropOf(biome)).resize(WIDTH, HEIGHT).composite([{ input }]);
}

import { backdropOf } from './backdrops.js';
import { centred } from './figures.js';
import { POSITIONS } from './glyphs.js';
import { picture, rasterOf, roundel } from './paint.js';
import { monsterChoiceOf } from './plans.js';

const [WIDTH, HEIGHT] = [1200, 630];
const MEMBERS = [
  ['mage', 190, 240],
  ['ochler', 170, 470],
  ['knight', 400, 380],
];

/** A squad before the chapter's last boss. It has no words, so it serves every language. */
export async function previewOf({ biome, encounters }) {
  const boss = encounters.at(-1).find((foe) => typeof foe !== 'string');
  const squad = MEMBERS.map(async ([position, x, y]) => {
    const [icon, enamel] = POSITIONS[position];
    return (
      roundel(x, y, 100, ['#3d3366', '#171329']) + (await centred({ icon }, x, y, 140, enamel, 4))
    );
  });
  const foe = centred(monsterChoiceOf(boss.id), 880, 340, 480, boss.element ?? 'none', 8);
  const cast = picture(WIDTH, HEIGHT, (await Promise.all([...squad, foe])).join(''));
  const input = await rasterOf(cast).png().toBuffer();
  return rasterOf(backdropOf(biome)).resize(WIDTH, HEIGHT).composite([{ input }]);
}

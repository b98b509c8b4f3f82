// Bakes src/art/baked from game-icons and the ruleset. Run it with `npm run art -w apps/web`.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { sheetPlans } from './plans.js';
import { packSheet } from './sheet.js';

const baked = (file) => fileURLToPath(new URL(`../../src/art/baked/${file}`, import.meta.url));

const atlas = {};
for (const [name, { width, pictures }] of Object.entries(sheetPlans)) {
  const { frames, image } = await packSheet(await Promise.all(pictures()), width);
  const { size } = await image
    .webp({ quality: 80, alphaQuality: 70, effort: 4 })
    .toFile(baked(`${name}.webp`));
  atlas[name] = frames;
  console.log(`${name}: ${Object.keys(frames).length} frames, ${Math.round(size / 1024)} KiB`);
}
await writeFile(baked('atlas.json'), `${JSON.stringify(atlas)}\n`);

// Bakes src/art/baked from game-icons and the ruleset: `npm run art -w apps/web`.
import { currentRuleset } from '@chaosforge/content';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { bakeAppIcons } from './app-icons.js';
import { backdropOf } from './backdrops.js';
import { rasterOf } from './paint.js';
import { SHEETS } from './plans.js';
import { previewOf } from './previews.js';
import { packSheet } from './sheet.js';

const baked = (file) => fileURLToPath(new URL(`../../src/art/baked/${file}`, import.meta.url));

async function save(name, image, options) {
  const { width, height, size } = await image.webp(options).toFile(baked(`${name}.webp`));
  console.log(`${name}: ${width}×${height}, ${Math.round(size / 1024)} KiB`);
}

const atlas = {};
for (const [name, plan] of Object.entries(SHEETS)) {
  const pictures = await Promise.all(plan().map(async ([key, picture]) => [key, await picture]));
  const { frames, image } = await packSheet(pictures);
  atlas[name] = frames;
  // Soft glows band unless their alpha is kept whole. Outlined icons need few levels of it.
  await save(name, image, { quality: 76, alphaQuality: name === 'effects' ? 100 : 40 });
}
await writeFile(baked('atlas.json'), `${JSON.stringify(atlas)}\n`);

await bakeAppIcons();

for (const chapter of currentRuleset.chapters) {
  const { biome } = chapter;
  // next/og reads no WebP.
  const preview = (await previewOf(chapter)).jpeg({ quality: 72, mozjpeg: true });
  await preview.toFile(baked(`preview-${biome}.jpg`));
  await save(`backdrop-${biome}`, rasterOf(backdropOf(biome)), { quality: 88 });
}

import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const inSource = (file) => fileURLToPath(new URL(`../../src/${file}`, import.meta.url));

/** A phone cuts its own shape out of the last two, so they have a ground, and a margin to lose. */
const ICONS = [
  { file: 'art/baked/icon-192.png', size: 192, margin: 0 },
  { file: 'art/baked/icon-512.png', size: 512, margin: 0 },
  { file: 'art/baked/icon-maskable.png', size: 512, margin: 100 },
  { file: 'app/apple-icon.png', size: 180, margin: 20 },
];
const background = '#0f0c1c';

/** The site's icon in the sizes that a home screen needs. */
export async function bakeAppIcons() {
  for (const { file, size, margin } of ICONS) {
    const icon = sharp(inSource('app/icon.svg'), { density: 1200 }).resize(size - 2 * margin);
    if (margin > 0) {
      const edges = { top: margin, bottom: margin, left: margin, right: margin };
      icon.flatten({ background }).extend({ ...edges, background });
    }
    await icon.png({ palette: true }).toFile(inSource(file));
  }
}

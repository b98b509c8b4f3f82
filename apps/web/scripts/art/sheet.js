import sharp from 'sharp';
import { rasterOf } from './paint.js';

/** Keeps a frame from bleeding into its neighbour when the sheet is drawn small. */
const GUTTER = 8;

/** Lays named pictures on shelves, tallest first. Gives the image and each name's `[x, y, w, h]`. */
export async function packSheet(pictures) {
  const area = pictures.reduce(
    (sum, [, { width, height }]) => sum + (width + GUTTER) * (height + GUTTER),
    0,
  );
  const width = Math.ceil(Math.sqrt(area) / 128) * 128;
  const frames = {};
  const layers = [];
  let [x, y, shelf] = [GUTTER, GUTTER, 0];
  for (const [name, picture] of pictures.toSorted(([, a], [, b]) => b.height - a.height)) {
    if (x + picture.width + GUTTER > width) [x, y, shelf] = [GUTTER, y + shelf + GUTTER, 0];
    frames[name] = [x, y, picture.width, picture.height];
    layers.push({ input: await rasterOf(picture).png().toBuffer(), left: x, top: y });
    x += picture.width + GUTTER;
    shelf = Math.max(shelf, picture.height);
  }
  const canvas = { width, height: y + shelf + GUTTER, channels: 4, background: '#0000' };
  return { frames, image: sharp({ create: canvas }).composite(layers) };
}

import { ICON_SIDE, pathOf, picture, rasterOf } from './paint.js';

const SAMPLE_SIDE = 128;
/** How far from the asked angle a turned icon may lean, to lie straighter in its cells. */
const LEANS = [0, -2, 2, -4, 4, -7, 7];
const STRETCHES = [1, 1.1, 1.2, 1.35, 1.5];
const SHIFT_STEPS = 12;

/** Points on the edge of what an icon really covers, in its own units. */
async function edgeOf(icon) {
  const unit = ICON_SIDE / SAMPLE_SIDE;
  const body = `<path ${pathOf(icon)} transform="scale(${1 / unit})"/>`;
  const drawn = rasterOf(picture(SAMPLE_SIDE, SAMPLE_SIDE, body));
  const alpha = await drawn.extractChannel('alpha').raw().toBuffer();
  const inked = (x, y) => x >= 0 && x < SAMPLE_SIDE && alpha[y * SAMPLE_SIDE + x] > 48;
  const edge = [];
  for (let y = 0; y < SAMPLE_SIDE; y++) {
    for (let x = 0; x < SAMPLE_SIDE; x++) {
      const inner = inked(x - 1, y) && inked(x + 1, y) && inked(x, y - 1) && inked(x, y + 1);
      if (inked(x, y) && !inner) edge.push([(x + 0.5) * unit, (y + 0.5) * unit]);
    }
  }
  return edge;
}

/** The edge once mirrored and turned, moved so that its bounds start at the origin. */
function oriented(edge, degrees, mirror) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const turned = edge.map(([x, y]) => [mirror * x * cos - y * sin, mirror * x * sin + y * cos]);
  const [left, top] = [0, 1].map((axis) => Math.min(...turned.map((point) => point[axis])));
  const points = turned.map(([x, y]) => [x - left, y - top]);
  const [width, height] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])));
  return { points, left, top, width, height };
}

/** Offsets from 0 to `slack`, the most central first. */
function shifts(slack) {
  const all = Array.from({ length: SHIFT_STEPS + 1 }, (_, step) => (slack * step) / SHIFT_STEPS);
  return all.sort((a, b) => Math.abs(a - slack / 2) - Math.abs(b - slack / 2));
}

/** The largest place for these points in a shape, `margin` clear of its rim. */
function largestPlace({ points, width, height }, [wide, tall], { shape, cell, margin }) {
  const room = [shape[0].length * cell - 2 * margin, shape.length * cell - 2 * margin];
  const open = (x, y) => shape[Math.floor(y / cell)]?.[Math.floor(x / cell)] !== '.';
  const clear = (x, y) =>
    open(x - margin, y - margin) &&
    open(x + margin, y - margin) &&
    open(x - margin, y + margin) &&
    open(x + margin, y + margin);
  const largest = Math.min(room[0] / (width * wide), room[1] / (height * tall));
  for (let scale = largest; ; scale *= 0.97) {
    const [scaleX, scaleY] = [scale * wide, scale * tall];
    for (const x of shifts(room[0] - width * scaleX).map((shift) => shift + margin)) {
      for (const y of shifts(room[1] - height * scaleY).map((shift) => shift + margin)) {
        if (points.every(([u, v]) => clear(x + u * scaleX, y + v * scaleY))) {
          return { x, y, scaleX, scaleY };
        }
      }
    }
  }
}

/**
 * Poses an icon as large as it can lie inside a shape, by what it really covers and not by its
 * box. It may be stretched by up to `stretchMax` along either side.
 */
export async function fit({ icon, turn = 0, flip = false }, frame, stretchMax = 1) {
  const edge = await edgeOf(icon);
  const mirror = flip ? -1 : 1;
  const stretches = STRETCHES.filter((by) => by <= stretchMax).flatMap((by) => [
    [by, 1],
    [1, by],
  ]);
  let best = { merit: 0 };
  for (const lean of turn % 90 === 0 ? [0] : LEANS) {
    const figure = oriented(edge, turn + lean, mirror);
    for (const stretch of stretches) {
      const place = largestPlace(figure, stretch, frame);
      // A stretch must earn its distortion, and a lean its crookedness.
      const cost = Math.sqrt(Math.max(...stretch)) * (1 + Math.abs(lean) / 100);
      const merit = (place.scaleX * place.scaleY) / cost;
      if (merit > best.merit) best = { merit, degrees: turn + lean, figure, ...place };
    }
  }
  const { degrees, figure, x, y, scaleX, scaleY } = best;
  return {
    transform: `translate(${x} ${y}) scale(${scaleX} ${scaleY}) translate(${-figure.left} ${-figure.top}) rotate(${degrees}) scale(${mirror} 1)`,
    scale: Math.sqrt(scaleX * scaleY),
    bounds: { x, y, width: figure.width * scaleX, height: figure.height * scaleY },
  };
}

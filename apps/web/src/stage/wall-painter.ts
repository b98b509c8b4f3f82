import type { Box, DrawTarget } from './draw-target';
import { painterOf, type Painter } from './painter';
import type { StageSetup } from './stage-frame';

/** A battle, and the part of the canvas that it takes. */
export interface Tile {
  readonly setup: StageSetup;
  readonly box: Box;
}

/** More battles than this are painted small whatever room they have, which bounds a frame's cost. */
const FULL_TILES_MAX = 4;
/** The least room for names and figures. */
const FULL_AREA_MIN = { width: 300, height: 210 };
/** An Echo stands behind the last rank, and must not reach into the next tile. */
const SIDE_MARGIN = 0.04;
/** Effects have a least size, so a lower stage is painted at this height and scaled down. */
const HEIGHT_MIN = 180;
/** Names have a greatest size, so a stage that is larger both ways is scaled up from this. */
const AREA_MAX = { width: 1000, height: 520 };

/** A part of a canvas as a canvas of its own. Sprites that are centred outside it are left out. */
function viewportOf(canvas: DrawTarget, box: Box, zoom: number): DrawTarget {
  const [xOf, yOf] = [(x: number) => box.x + x * zoom, (y: number) => box.y + y * zoom];
  return {
    drawSprite(picture, options) {
      const { x, y, size, height = size } = options;
      if (x < 0 || y < 0 || x * zoom > box.width || y * zoom > box.height) return;
      const placed = { x: xOf(x), y: yOf(y), size: size * zoom, height: height * zoom };
      canvas.drawSprite(picture, { ...options, ...placed });
    },
    fill({ x, y, width, height }, colour, alpha) {
      const placed = { x: xOf(x), y: yOf(y), width: width * zoom, height: height * zoom };
      canvas.fill(placed, colour, alpha);
    },
    drawText(text, options) {
      const { x, y, scale = 1 } = options;
      const placed = { x: xOf(x), y: yOf(Math.max(y, options.size / 2)), scale: scale * zoom };
      return canvas.drawText(text, { ...options, ...placed }) / zoom;
    },
  };
}

function zoomOf({ width, height }: Box): number {
  if (height < HEIGHT_MIN) return height / HEIGHT_MIN;
  return Math.max(1, Math.min(width / AREA_MAX.width, height / AREA_MAX.height));
}

/** Paints several battles at one time on one canvas. Each stays at its end once it is over. */
export function wallPainterOf(tiles: readonly Tile[]): Painter {
  const painters = tiles.map(({ setup, box: whole }): Painter => {
    const margin = whole.width * SIDE_MARGIN;
    const box = { ...whole, x: whole.x + margin, width: whole.width - 2 * margin };
    const cramped = box.width < FULL_AREA_MIN.width || box.height < FULL_AREA_MIN.height;
    const zoom = zoomOf(box);
    const area = { width: box.width / zoom, height: box.height / zoom };
    const paint = painterOf(setup, area, cramped || tiles.length > FULL_TILES_MAX);
    return (canvas, time) =>
      paint(viewportOf(canvas, box, zoom), Math.min(time, setup.timeline.end));
  });
  return (canvas, time) => painters.forEach((paint) => paint(canvas, time));
}

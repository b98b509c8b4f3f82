import { createRequire } from 'node:module';
import sharp from 'sharp';

const require = createRequire(import.meta.url);
const { icons } = require('@iconify-json/game-icons/icons.json');

export const { ink: INK, enamels: ENAMELS } = require('../../src/art/palette.json');

/** The side of the square that every game-icons drawing lies in. */
export const ICON_SIDE = 512;

export function outlineOf(icon) {
  const outline = icons[icon]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new RangeError(`game-icons has no icon named ${icon}.`);
  return outline;
}

export function picture(width, height, body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return { width, height, svg };
}

export function rasterOf({ svg }) {
  return sharp(Buffer.from(svg));
}

export function enamelGradient(enamel, id = 'enamel') {
  const { light, main, deep } = ENAMELS[enamel];
  return `<linearGradient id="${id}" x1="0.25" y1="0" x2="0.7" y2="1">
    <stop stop-color="${light}"/><stop offset="0.48" stop-color="${main}"/><stop offset="1" stop-color="${deep}"/>
  </linearGradient>`;
}

/** Lights the edges that face the top left and shades the others, as if the enamel were raised. */
function bevelFilter(depth) {
  const edge = (name, shift, colour, opacity) => `
    <feOffset in="SourceAlpha" dx="${shift * 0.6}" dy="${shift}"/>
    <feGaussianBlur stdDeviation="${depth * 0.35}" result="shifted"/>
    <feFlood flood-color="${colour}" flood-opacity="${opacity}"/>
    <feComposite operator="out" in2="shifted" result="${name}"/>`;
  return `<filter id="bevel" color-interpolation-filters="sRGB">
    ${edge('lit', depth, '#fff', 0.6)}${edge('shaded', -depth, INK, 0.38)}
    <feMerge><feMergeNode in="lit"/><feMergeNode in="shaded"/></feMerge>
    <feComposite operator="atop" in2="SourceGraphic"/>
  </filter>`;
}

/**
 * An icon in enamel with an ink outline. `pose` comes from fit.js. The gradient is laid on after
 * the pose, so that the light falls from above however the icon was turned.
 */
export function enamelled({ width, height, icon, pose, enamel, line }) {
  const path = `d="${outlineOf(icon)}" transform="${pose.transform}"`;
  const { x, y, width: across, height: down } = pose.bounds;
  return picture(
    width,
    height,
    `<defs>${enamelGradient(enamel)}${bevelFilter(line * 0.5)}<clipPath id="icon"><path ${path}/></clipPath></defs>
    <path ${path} fill="${INK}" stroke="${INK}" stroke-width="${(2 * line) / pose.scale}" stroke-linejoin="round"/>
    <g filter="url(#bevel)"><g clip-path="url(#icon)">
      <rect x="${x - 2}" y="${y - 2}" width="${across + 4}" height="${down + 4}" fill="url(#enamel)"/>
    </g></g>`,
  );
}

/** An icon in ink on an enamel badge, whose own outline tells it from the others. */
export function badge({ side, icon, enamel, frame, inner: [middle, size] }) {
  const place = `translate(${50 - size / 2} ${middle - size / 2}) scale(${size / ICON_SIDE})`;
  return picture(
    side,
    side,
    `<defs>${enamelGradient(enamel)}</defs><g transform="scale(${side / 100})">
      <path d="${frame}" fill="url(#enamel)" stroke="${INK}" stroke-width="6" stroke-linejoin="round"/>
      <path d="${outlineOf(icon)}" transform="${place}" fill="${INK}"/>
    </g>`,
  );
}

/** A white mask: a game-icons name, or `{ stroke }` or `{ fill }` with a path on a 24-unit grid. */
export function mask(side, drawing) {
  if (typeof drawing === 'string') {
    const scale = side / ICON_SIDE;
    return picture(
      side,
      side,
      `<path d="${outlineOf(drawing)}" transform="scale(${scale})" fill="#fff"/>`,
    );
  }
  const pen = 'stroke="#fff" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"';
  return picture(
    side,
    side,
    `<g transform="scale(${side / 24})" ${pen}>
      <path d="${drawing.stroke ?? ''}" fill="none"/><path d="${drawing.fill ?? ''}" fill="#fff"/>
    </g>`,
  );
}

import { createRequire } from 'node:module';
import sharp from 'sharp';
import { DRAWINGS } from './drawings.js';

const require = createRequire(import.meta.url);
const { icons } = require('@iconify-json/game-icons/icons.json');

export const { ink: INK, enamels: ENAMELS } = require('../../src/art/palette.json');

/** The side of the square that every icon lies in. */
export const ICON_SIDE = 512;

/** The attributes of an icon's `<path>`. */
export function pathOf(icon) {
  if (icon in DRAWINGS)
    return `d="${DRAWINGS[icon].join('')}" fill-rule="evenodd" clip-rule="evenodd"`;
  const outline = icons[icon]?.body.match(/ (d="[^"]+")/)?.[1];
  if (!outline) throw new RangeError(`game-icons has no icon named ${icon}.`);
  return outline;
}

/** An icon's whole square, centred on a point. */
export function stamp(icon, x, y, side, attributes) {
  const place = `translate(${x - side / 2} ${y - side / 2}) scale(${side / ICON_SIDE})`;
  return `<path ${pathOf(icon)} transform="${place}" ${attributes}/>`;
}

export function picture(width, height, body) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return { width, height, svg };
}

export function rasterOf({ svg }) {
  return sharp(Buffer.from(svg));
}

let definitions = 0;

/** A gradient, clip or filter under an id of its own: `[its markup, a reference to it]`. */
export function define(tag, attributes, body) {
  const id = `d${definitions++}`;
  return [`<${tag} id="${id}" ${attributes}>${body}</${tag}>`, `url(#${id})`];
}

/** Gradient stops from `[offset, colour, opacity?]` lists. */
export function stops(...list) {
  return list
    .map(
      ([at, colour, opacity = 1]) =>
        `<stop offset="${at}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join('');
}

/** An enamel is a name in the palette, or colours of its own. */
function enamelGradient(enamel) {
  const { light, main, deep } = typeof enamel === 'string' ? ENAMELS[enamel] : enamel;
  return define(
    'linearGradient',
    'x1="0.25" x2="0.7" y2="1"',
    stops([0, light], [0.48, main], [1, deep]),
  );
}

/** Lights the edges that face the top left and shades the others, as if the enamel were raised. */
function bevelFilter(depth) {
  const edge = (name, shift, colour, opacity) => `
    <feOffset in="SourceAlpha" dx="${shift * 0.6}" dy="${shift}"/>
    <feGaussianBlur stdDeviation="${depth * 0.35}" result="shifted"/>
    <feFlood flood-color="${colour}" flood-opacity="${opacity}"/>
    <feComposite operator="out" in2="shifted" result="${name}"/>`;
  return define(
    'filter',
    'color-interpolation-filters="sRGB"',
    `${edge('lit', depth, '#fff', 0.6)}${edge('shaded', -depth, INK, 0.38)}
    <feMerge><feMergeNode in="lit"/><feMergeNode in="shaded"/></feMerge>
    <feComposite operator="atop" in2="SourceGraphic"/>`,
  );
}

/**
 * An icon in enamel with an ink outline. `pose` comes from fit.js. The gradient is laid on after
 * the pose, so that the light falls from above however the icon was turned.
 */
export function enamelled(icon, pose, enamel, line) {
  const path = `${pathOf(icon)} transform="${pose.transform}"`;
  const { x, y, width, height } = pose.bounds;
  const [gradient, fill] = enamelGradient(enamel);
  const [filter, bevel] = bevelFilter(line * 0.55);
  const [clipPath, clip] = define('clipPath', '', `<path ${path}/>`);
  return `${gradient}${filter}${clipPath}
    <path ${path} fill="${INK}" stroke="${INK}" stroke-width="${(2 * line) / pose.scale}" stroke-linejoin="round"/>
    <g filter="${bevel}"><g clip-path="${clip}">
      <rect x="${x - 2}" y="${y - 2}" width="${width + 4}" height="${height + 4}" fill="${fill}"/>
    </g></g>`;
}

/** An icon in ink on an enamel badge, whose own outline tells it from the others. */
export function badge(side, enamel, { icon, frame, inner: [middle, size] }) {
  const [gradient, fill] = enamelGradient(enamel);
  return picture(
    side,
    side,
    `${gradient}<g transform="scale(${side / 100})">
      <path d="${frame}" fill="${fill}" stroke="${INK}" stroke-width="6" stroke-linejoin="round"/>
      ${stamp(icon, 50, middle, size, `fill="${INK}"`)}
    </g>`,
  );
}

/** A disc of dark glass in a brass ring, centred on a point. */
export function roundel(x, y, radius, [inner, outer]) {
  const [brass, ring] = enamelGradient('brass');
  const [glass, face] = define(
    'radialGradient',
    'cy="0.62" r="0.62"',
    stops([0, inner], [1, outer]),
  );
  const circle = (part, paint) => `<circle cx="${x}" cy="${y}" r="${radius * part}" ${paint}/>`;
  return `${brass}${glass}${circle(1, `fill="${INK}"`)}${circle(0.95, `fill="${ring}"`)}
    ${circle(0.85, `fill="${face}" stroke="${INK}" stroke-width="${radius * 0.04}"`)}`;
}

/** A white mask: a game-icons name, or `{ stroke, fill }` paths on a 24-unit grid. */
export function mask(side, drawing) {
  if (typeof drawing === 'string') {
    return picture(side, side, stamp(drawing, side / 2, side / 2, side, 'fill="#fff"'));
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

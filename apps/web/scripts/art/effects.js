import { square } from './figures.js';
import { INK, define, picture, roundel, stamp, stops } from './paint.js';

const SIDE = 128;

/** Drawn on 100 units, in white, for the stage to tint. */
const white = (body) =>
  picture(SIDE, SIDE, `<g transform="scale(${SIDE / 100})" fill="#fff">${body}</g>`);
const inked = (path) =>
  white(
    `<path d="${path}" stroke="${INK}" stroke-width="5" stroke-linejoin="round" paint-order="stroke"/>`,
  );
const circle = (radius, width) =>
  `<circle cx="50" cy="50" r="${radius}" fill="none" stroke="#fff" stroke-width="${width}"/>`;

function faded(tag, ...opacities) {
  const [gradient, fill] = define(
    tag,
    '',
    stops(...opacities.map(([at, opacity]) => [at, '#fff', opacity])),
  );
  return white(`${gradient}<rect width="100" height="100" fill="${fill}"/>`);
}

function star(points, outer, inner) {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [radians, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${50 + Math.sin(radians) * radius} ${50 - Math.cos(radians) * radius}`;
  });
  return `M${corners.join(' ')}Z`;
}

const RUNE_SQUARES = 'M50 12 88 50 50 88 12 50ZM23 23H77V77H23Z';

export const EFFECTS = {
  glow: () => faded('radialGradient', [0, 0.85], [0.35, 0.55], [0.7, 0.15], [1, 0]),
  orb: () => faded('radialGradient', [0, 1], [0.6, 1], [1, 0]),
  bubble: () => faded('radialGradient', [0, 0], [0.65, 0.08], [0.88, 0.45], [0.95, 1], [1, 0]),
  streak: () => faded('linearGradient', [0, 0], [1, 1]),
  ring: () => white(circle(46, 4) + circle(39, 1.5)),
  rune: () =>
    white(
      `${circle(47, 3)}${circle(39, 2)}<path d="${RUNE_SQUARES}" fill="none" stroke="#fff" stroke-width="2.5"/>`,
    ),
  spark: () => white(`<path d="${star(4, 49, 11)}"/>`),
  rays: () => white(`<path d="${star(12, 49, 22)}" opacity="0.6"/>`),
  slash: () =>
    white(
      '<path d="M92 6Q62 58 8 92Q48 48 92 6ZM62 6Q44 38 10 58Q34 30 62 6ZM94 40Q72 74 40 92Q64 66 94 40Z"/>',
    ),
  crescent: () => inked('M30 7A45 45 0 1 1 8 68A37 37 0 1 0 30 7Z'),
  bolt: () => inked('M96 50 70 37 75 47H26L16 38H4L13 50 4 62H16L26 53H75L70 63Z'),
  crack: () => inked('M66 4 40 38 54 50 30 96 70 48 54 36Z'),
  shield: () => white(stamp('shield', 50, 50, 100, '')),
  medallion: () => picture(208, 208, roundel(104, 104, 103, ['#3d3366', '#171329'])),
  elite: () => square(64, { icon: 'round-star' }, 'brass'),
  boss: () => square(64, { icon: 'crown' }, 'brass'),
};

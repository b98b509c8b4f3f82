import { createHash } from 'node:crypto';
import type { MaterialSpec } from '@chaosforge/content';
import { diceFrom, entryAt, RARITIES, type Dice } from '@chaosforge/engine';
import { currentRulebook, readWard, type Ward } from '@chaosforge/hub';

const RADIUS = 112;
const NIGHT = '#0d0b16';

/** Each about ten units long and pointing up: one for each element, then one for each trait. */
const GLYPHS: Readonly<Record<string, string>> = {
  fire: 'M1-12C0-6 4-5 4-2L6-5C9 3 5 9 0 9S-9 3-5-5L-3-1C-4-6-2-9 1-12Z',
  wind: 'M-8 6C-8-6 2-11 8-7 1-7-3-2-1 2 0 5 4 4 5 1 7 9-5 11-8 6Z',
  earth: 'M0-10 7-3 5 8H-5L-7-3Z',
  water: 'M0-11C4-4 6-1 6 3A6 6 0 0 1-6 3C-6-1-4-4 0-11Z',
  void: 'M0-11 2-2 9 0 2 2 0 11-2 2-9 0-2-2Z',
  fierce: 'M-4 9C-5 0-2-7 3-11 1-4 4 3 4 9Z',
  swift: 'M0 11C-7 1-4-7 0-12 4-7 7 1 0 11Z',
  thorned: 'M0-11 2-1 8-4 2 5V10H-2V5L-8-4-2-1Z',
  thirsting: 'M0 9-7 0A4 4 0 0 1 0-5 4 4 0 0 1 7 0Z',
  shelled: 'M0 8-9-2A10 10 0 0 1 9-2Z',
  venomous: 'M0-9A4 4 0 0 1 3-2 4 4 0 1 1 0 4 4 4 0 1 1-3-2 4 4 0 0 1 0-9Z',
};

function between(dice: Dice, min: number, max: number): number {
  return min + dice.below(max - min + 1);
}

/** One slice of the kaleidoscope: a cell's row is its distance out, and its column its angle. */
function sliceOf(laid: readonly (MaterialSpec | undefined)[], side: number, arc: number): string {
  const marks = laid.map((material, cell) => {
    if (!material) return '';
    const [row, column] = [Math.floor(cell / side), cell % side];
    const out = RADIUS * (0.86 - (0.5 * row) / (side - 1));
    const angle = (arc * (column - (side - 1) / 2)) / side;
    const size =
      (0.3 + (0.85 * out) / RADIUS) * (material.trait ? 1.25 : 1) * Math.min(1.1, arc / 70);
    const place = `rotate(${angle.toFixed(1)}) translate(0 ${(-out).toFixed(1)}) scale(${size.toFixed(2)})`;
    const glyph = GLYPHS[material.element ?? material.trait ?? ''] ?? '';
    return `<path d="${glyph}" transform="${place}" fill="${material.colour}"/>`;
  });
  return marks.join('');
}

function mistOf(dice: Dice, colours: readonly string[]): string {
  const wisps = Array.from({ length: 7 }, (_, index) => {
    const shape = `cx="${between(dice, 10, 60)}" rx="${between(dice, 30, 50)}" ry="${between(dice, 10, 26)}"`;
    const colour = entryAt(colours, index % colours.length);
    return `<ellipse ${shape} transform="rotate(${dice.below(360)})" fill="${colour}"/>`;
  });
  return `<g opacity=".3" filter="url(#mist)">${wisps.join('')}</g>`;
}

function eyeOf(dice: Dice, colour: string): string {
  const [width, height] = [between(dice, 24, 30), between(dice, 22, 32)];
  return (
    `<path d="M-${width} 0Q0-${height} ${width} 0Q0 ${height}-${width} 0Z" fill="#fff8e8" stroke="${NIGHT}" stroke-width="2.5"/>` +
    `<circle r="10" fill="${colour}"/><ellipse rx="${between(dice, 2, 5)}" ry="9" fill="${NIGHT}"/>` +
    `<circle cx="-4" cy="-4" r="2" fill="#fff"/>`
  );
}

/**
 * Draws an orb as SVG: its ward in a kaleidoscope, with more mirrors the rarer it is, round the eye
 * of the chimera. It holds only our own shapes, colours and numbers, so it is safe to serve.
 */
export function pictureOf(ward: Ward, seed: string): string {
  const { materials, wardSide } = currentRulebook.hubRules.crafting;
  const { base, element } = readWard(currentRulebook, ward);
  const laid = ward.map((id) => materials.find((material) => material.id === id));
  const colour = materials.find((material) => material.element === element)?.colour ?? '#ffffff';
  const colours = [...new Set([colour, ...laid.flatMap((material) => material?.colour ?? [])])];
  const dice = diceFrom(createHash('sha256').update(seed).digest('hex'));
  const mirrors = 4 + RARITIES.indexOf(base?.rarity ?? 'common');
  const slices = Array.from(
    { length: mirrors },
    (_, index) =>
      `<use href="#slice" transform="rotate(${((index * 360) / mirrors).toFixed(1)})"/>`,
  );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-128 -128 256 256" width="256" height="256"><defs>',
    `<radialGradient id="glass"><stop stop-color="${colour}" stop-opacity=".55"/><stop offset=".7" stop-color="${colour}" stop-opacity=".1"/><stop offset="1" stop-color="${colour}" stop-opacity=".45"/></radialGradient>`,
    '<filter id="mist" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="6"/></filter>',
    `<g id="slice" stroke="${NIGHT}" stroke-opacity=".5">${sliceOf(laid, wardSide, 360 / mirrors)}</g></defs>`,
    `<circle r="${RADIUS}" fill="${colour}" opacity=".7" filter="url(#mist)"/>`,
    `<circle r="${RADIUS}" fill="${NIGHT}"/><circle r="${RADIUS}" fill="url(#glass)" stroke="${colour}" stroke-width="2"/>`,
    mistOf(dice, colours),
    ...slices,
    eyeOf(dice, colour),
    '<path d="M-88-42A98 98 0 0 1-30-93" fill="none" stroke="#fff" stroke-opacity=".35" stroke-width="7" stroke-linecap="round"/></svg>',
  ].join('');
}

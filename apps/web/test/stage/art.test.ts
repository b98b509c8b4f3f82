import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { currentRuleset as rules, hubRules } from '@chaosforge/content';
import { ELEMENTS, POSITIONS, TURNS, footprintOf } from '@chaosforge/engine';
import sharp from 'sharp';
import { platePath } from '@/art/plate';
import * as choices from '../../scripts/art/choices.js';
import { ELEMENT_BADGES } from '../../scripts/art/glyphs.js';

const art = (file) => fileURLToPath(new URL(`../../src/art/${file}`, import.meta.url));
const atlas = JSON.parse(readFileSync(art('baked/atlas.json'), 'utf8'));
const ids = (specs) => specs.map(({ id }) => id);

describe('the baked art, which `npm run art -w apps/web` makes anew', () => {
  it.each([
    ['item', ids(rules.items)],
    ['shape', ids(rules.items)],
    ['chimera', ids(rules.items.filter(({ chimera }) => chimera))],
    ['fitting', ids(rules.fittings)],
    ['monster', ids(rules.monsters)],
    ['blessing', ids(rules.blessings)],
    ['ruin', ids(rules.ruins)],
    ['synergy', ids(rules.synergies)],
    ['position', POSITIONS],
    ['element', ELEMENTS],
    ['material', ids(hubRules.crafting.materials)],
    ['motif', [...new Set(hubRules.cosmeticSets.map(({ motif }) => motif))]],
    ['skin', hubRules.cosmeticSets.flatMap(({ id }) => POSITIONS.map((one) => `${id}/${one}`))],
  ])('has a picture of every %s, and of no other', (kind, wanted) => {
    const baked = Object.values(atlas)
      .flatMap(Object.keys)
      .filter((name) => name.startsWith(`${kind}/`));
    expect(baked.sort()).toEqual(wanted.map((id) => `${kind}/${id}`).sort());
  });

  it('has a backdrop for every biome', () => {
    const styles = readFileSync(art('art.module.css'), 'utf8');
    for (const { biome } of rules.chapters) {
      expect(styles).toContain(`backdrop-${biome}.webp`);
      expect(existsSync(art(`baked/backdrop-${biome}.webp`))).toBe(true);
    }
  });

  it('gives no two things one icon', () => {
    const icons = Object.entries(choices)
      .filter(([table]) => table !== 'BLESSING_ENAMELS')
      .flatMap(([, table]) => Object.values(table))
      .map((choice) => (typeof choice === 'string' ? choice : (choice.icon ?? choice[0])));
    expect(icons.filter((icon, index) => icons.indexOf(icon) !== index)).toEqual([]);
  });

  it('tells the elements apart by outline', () => {
    expect(new Set(ELEMENTS.map((element) => ELEMENT_BADGES[element].frame)).size).toBe(
      ELEMENTS.length,
    );
  });

  it('keeps each item inside its shape, and reaches into every cell of it', async () => {
    const sheet = sharp(art('baked/shapes.webp')).extractChannel('alpha').raw();
    const { data, info } = await sheet.toBuffer({ resolveWithObject: true });
    for (const { id, shape } of rules.items) {
      const [left, top, width, height] = atlas.shapes[`shape/${id}`];
      const side = width / shape[0].length;
      const markOf = (column, row) => {
        let inked = 0;
        for (let y = top + row * side; y < top + (row + 1) * side; y++) {
          const start = y * info.width + left + column * side;
          inked += data.subarray(start, start + side).filter((alpha) => alpha > 64).length;
        }
        return inked === 0 ? '.' : inked > side * side * 0.03 ? '#' : '?';
      };
      const drawn = shape.map((cells, row) =>
        [...cells].map((_, column) => markOf(column, row)).join(''),
      );
      expect({ id, rows: height / side, drawn }).toEqual({ id, rows: shape.length, drawn: shape });
    }
  });
});

describe('an item’s plate', () => {
  it('encloses just the item’s cells, however it is turned', () => {
    for (const { shape } of rules.items) {
      for (const turns of TURNS) {
        const { points } = footprintOf(shape, turns);
        const corners = [...platePath(points, 0, 0).matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]) => [
          +x,
          +y,
        ]);
        const twiceArea = corners.reduce((sum, [x, y], index) => {
          const [nextX, nextY] = corners[(index + 1) % corners.length];
          return sum + x * nextY - nextX * y;
        }, 0);
        expect(twiceArea / 2).toBe(points.length);
      }
    }
  });
});

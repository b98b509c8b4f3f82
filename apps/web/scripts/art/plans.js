import { currentRuleset as rules, hubRules } from '@chaosforge/content';
import {
  BIOMES,
  BLESSINGS,
  BLESSING_ENAMELS,
  CHIMERAS,
  FITTINGS,
  MONSTERS,
  RUINS,
  SYNERGIES,
} from './choices.js';
import { EFFECTS } from './effects.js';
import { itemInShape, itemSquare, rune, square } from './figures.js';
import { CURRENCIES, ELEMENT_BADGES, GLYPHS, POSITIONS, STATUSES } from './glyphs.js';
import { HUB_SIGNS, MATERIALS, MOTIFS, memberSkin } from './hub.js';
import { badge, mask } from './paint.js';

/** `[name, picture]` for each of a list of specs, or each row of a table. */
const each = (kind, specs, draw) => specs.map((spec) => [`${kind}/${spec.id}`, draw(spec)]);
const rows = (kind, table, draw) =>
  Object.entries(table).map(([id, row]) => [`${kind}/${id}`, draw(row, id)]);
const squares = (kind, side, table) =>
  rows(kind, table, ([icon, enamel]) => square(side, { icon }, enamel));

export function monsterChoiceOf(id) {
  return typeof MONSTERS[id] === 'string' ? { icon: MONSTERS[id] } : MONSTERS[id];
}

function monster({ id, element, boss }) {
  return square(boss ? 320 : 176, monsterChoiceOf(id), element ?? 'none');
}

function fitting({ id, kind }) {
  const [icon, enamel] = FITTINGS[id];
  return kind === 'module' ? rune(112, icon, enamel) : square(112, { icon }, enamel);
}

/** What each sheet holds. Pictures are grouped so that a page fetches little that it does not show. */
export const SHEETS = {
  glyphs: () => Object.entries(GLYPHS).map(([name, drawing]) => [name, mask(64, drawing)]),
  marks: () => [
    ...rows('element', ELEMENT_BADGES, (plan, id) => badge(96, id, plan)),
    ...squares('status', 80, STATUSES),
    ...squares('currency', 96, CURRENCIES),
    ...squares('position', 160, POSITIONS),
    ['unknown', square(80, { icon: 'uncertainty' }, 'none')],
  ],
  wares: () => [
    ...each('item', rules.items, (spec) => itemSquare(112, spec)),
    ...each('fitting', rules.fittings, fitting),
  ],
  shapes: () => each('shape', rules.items, itemInShape),
  emblems: () => [
    ...each('blessing', rules.blessings, ({ id, pool }) =>
      square(144, { icon: BLESSINGS[id] }, BLESSING_ENAMELS[pool]),
    ),
    ...squares('ruin', 144, RUINS),
    ...squares('synergy', 96, SYNERGIES),
    ...rules.chapters.map(({ biome, element }) => [
      `biome/${biome}`,
      square(96, { icon: BIOMES[biome] }, element),
    ]),
  ],
  creatures: () => [
    ...each('monster', rules.monsters, monster),
    ...each(
      'chimera',
      rules.items.filter(({ chimera }) => chimera),
      ({ id, element }) => square(144, CHIMERAS[id], element),
    ),
  ],
  effects: () => [
    ...rows('effect', EFFECTS, (draw) => draw()),
    ...rows('motif', MOTIFS, (icon) => mask(96, icon)),
  ],
  hub: () => [...squares('hub', 128, HUB_SIGNS), ...squares('material', 96, MATERIALS)],
  skins: () =>
    hubRules.cosmeticSets.flatMap((set) =>
      rows(`skin/${set.id}`, POSITIONS, (_, position) => memberSkin(set, position)),
    ),
};

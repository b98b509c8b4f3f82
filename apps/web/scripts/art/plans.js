import { fit } from './fit.js';
import { CURRENCIES, ELEMENT_BADGES, GLYPHS, POSITIONS, STATUSES } from './glyphs.js';
import { badge, enamelled, mask } from './paint.js';

async function square(name, side, choice, enamel) {
  const line = side / 34;
  const pose = await fit(choice, { shape: ['#'], cell: side, margin: line + 2 });
  return [name, enamelled({ width: side, height: side, icon: choice.icon, pose, enamel, line })];
}
const squares = (kind, side, table) =>
  Object.entries(table).map(([id, [icon, enamel]]) =>
    square(`${kind}/${id}`, side, { icon }, enamel),
  );

export const sheetPlans = {
  glyphs: {
    width: 640,
    pictures: () => Object.entries(GLYPHS).map(([name, drawing]) => [name, mask(64, drawing)]),
  },
  marks: {
    width: 1024,
    pictures: () => [
      ...Object.entries(ELEMENT_BADGES).map(([id, plan]) => [
        `element/${id}`,
        badge({ side: 96, enamel: id, ...plan }),
      ]),
      ...squares('status', 96, STATUSES),
      ...squares('currency', 96, CURRENCIES),
      ...squares('position', 192, POSITIONS),
      square('unknown', 96, { icon: 'uncertainty' }, 'none'),
    ],
  },
};

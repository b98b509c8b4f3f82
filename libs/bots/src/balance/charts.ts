// Small SVG charts, so that a report is one file with no script in it.

const WIDTH = 520;
const HEIGHT = 250;
const MARGIN = { left: 52, right: 14, top: 12, bottom: 28 };
const GRID_LINES = 4;
const LABELS_MAX = 10;
const COLOURS = ['#e0b35a', '#6fb7ff', '#f08a6c', '#7fd6a4'];

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

interface Series {
  readonly name: string;
  readonly values: readonly number[];
}

export interface Chart {
  readonly title: string;
  readonly kind: 'lines' | 'bars';
  readonly labels: readonly string[];
  readonly series: readonly Series[];
  /** Shaded behind the lines. */
  readonly band?: readonly { readonly low: number; readonly high: number }[];
}

/** A round number, at or above the value, that divides well among the grid lines. */
function roundTop(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return ([1, 2, 4, 6, 8, 10].find((step) => step * magnitude >= value) ?? 10) * magnitude;
}

export function figureOf({ title, kind, labels, series, band = [] }: Chart): string {
  const top = roundTop(
    Math.max(...series.flatMap(({ values }) => values), ...band.map(({ high }) => high)),
  );
  const slot = (WIDTH - MARGIN.left - MARGIN.right) / labels.length;
  const floor = HEIGHT - MARGIN.bottom;
  const x = (index: number): number => Math.round(MARGIN.left + slot * (index + 0.5));
  const y = (value: number): number => Math.round(floor - (value / top) * (floor - MARGIN.top));
  const points = (values: readonly number[]): string[] =>
    values.map((value, index) => `${x(index)},${y(value)}`);

  const grid = Array.from({ length: GRID_LINES + 1 }, (_, line) => {
    const value = (top * line) / GRID_LINES;
    return `<path class="grid" d="M${MARGIN.left} ${y(value)}H${WIDTH - MARGIN.right}"/>
      <text x="${MARGIN.left - 6}" y="${y(value) + 4}" text-anchor="end">${value}</text>`;
  });
  const every = Math.ceil(labels.length / LABELS_MAX);
  const axis = labels.map((label, index) =>
    index % every === 0
      ? `<text x="${x(index)}" y="${HEIGHT - 8}" text-anchor="middle">${escaped(label)}</text>`
      : '',
  );
  const outline = [
    ...points(band.map(({ low }) => low)),
    ...points(band.map(({ high }) => high)).reverse(),
  ];
  const marks = series.map(({ values }, index) => {
    const colour = COLOURS[index % COLOURS.length] ?? '';
    if (kind === 'lines')
      return `<polyline points="${points(values).join(' ')}" stroke="${colour}"/>`;
    const bar = (value: number, at: number): string =>
      `<rect x="${x(at) - slot * 0.4}" y="${y(value)}" width="${slot * 0.8}" height="${floor - y(value)}" fill="${colour}"><title>${value.toFixed(1)}</title></rect>`;
    return values.map(bar).join('');
  });
  const legend = series.map(
    ({ name }, index) =>
      `<span style="color:${COLOURS[index % COLOURS.length] ?? ''}">■ ${escaped(name)}</span>`,
  );
  return `<figure><figcaption>${escaped(title)} <small>${legend.join(' ')}</small></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escaped(title)}">
    ${grid.join('')}<polygon class="band" points="${outline.join(' ')}"/>${marks.join('')}${axis.join('')}</svg></figure>`;
}

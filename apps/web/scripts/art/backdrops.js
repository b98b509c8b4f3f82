import { INK, define, picture, stamp, stops } from './paint.js';

const [WIDTH, HEIGHT, HORIZON] = [1600, 720, 300];

/** Numbers from 0 to 1, the same at every baking. */
function diceFor(name) {
  let state = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7) % 2147483647;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join('');

function mix(from, to, part) {
  const channel = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) =>
    Math.round(channel(from, at) * (1 - part) + channel(to, at) * part),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function wash(tag, attributes, list, shape) {
  const [gradient, fill] = define(tag, attributes, stops(...list));
  return `${gradient}<${shape} fill="${fill}"/>`;
}

const band = (y, height, ...list) =>
  wash(
    'linearGradient',
    'x2="0" y2="1"',
    list,
    `rect y="${y}" width="${WIDTH}" height="${height}"`,
  );
const glow = (x, y, across, down, colour, opacity) =>
  wash(
    'radialGradient',
    '',
    [
      [0, colour, opacity],
      [0.45, colour, opacity * 0.35],
      [1, colour, 0],
    ],
    `ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}"`,
  );

/** A jagged line of peaks that rise from `base`, or hang from it if `height` is negative. */
function ridge(roll, count, base, height, fill) {
  const step = WIDTH / count;
  const peak = (index) =>
    `L${(index + 0.3 + roll() * 0.4) * step} ${base - height * (0.45 + roll() * 0.55)}L${(index + 1) * step} ${base - height * roll() * 0.3}`;
  return `<path d="M0 ${base}${times(count, peak)}V${base}Z" fill="${fill}"/>`;
}

/** A wall pierced by arches, one of them in the middle. */
function arcade(span, top, pointed, fill) {
  const count = 2 * Math.ceil(WIDTH / span / 2) + 1;
  const [half, spring] = [span * 0.39, top + span * (pointed ? 0.62 : 0.39)];
  const radius = pointed ? half * 1.8 : half;
  const middleOf = (index) => WIDTH / 2 + (index - (count - 1) / 2) * span;
  const arch = (index) => {
    const [x, curve] = [middleOf(index), `A${radius} ${radius} 0 0 1`];
    return `M${x - half} ${HORIZON}V${spring}${curve} ${x} ${top}${curve} ${x + half} ${spring}V${HORIZON}Z`;
  };
  const ledges = (index) =>
    [spring, HORIZON - span * 0.05]
      .map(
        (y) =>
          `<rect x="${middleOf(index) + half - span * 0.025}" y="${y}" width="${span * 0.27}" height="${span * 0.05}"/>`,
      )
      .join('');
  return `<g fill="${fill}"><path fill-rule="evenodd" d="M-400 0H2000V${HORIZON}H-400Z${times(count, arch)}"/>${times(count, ledges)}</g>`;
}

const SKYLINES = {
  vaults: (_, far, near) => arcade(150, 150, false, far) + arcade(450, 30, false, near),
  nave: (_, far, near) => arcade(115, 110, true, far) + arcade(380, 6, true, near),
  peaks: (roll, far, near) =>
    ridge(roll, 7, HORIZON, 190, far) + ridge(roll, 11, HORIZON, 90, near),
  cavern: (roll, far, near) =>
    ridge(roll, 20, HORIZON, 130, far) +
    ridge(roll, 18, 0, -170, far) +
    ridge(roll, 30, 0, -95, near) +
    ridge(roll, 15, HORIZON, 50, near),
};

const FLOORS = {
  flags: (roll, line) => {
    const rows = [0, 14, 34, 64, 108, 172, 266, 420].map((down) => HORIZON + down);
    const joints = (row) => {
      const xAt = (place, y) => WIDTH / 2 + place * (y - HORIZON + 110) * 0.62;
      const joint = (index) => {
        const place = index - 14 + (row % 2) / 2 + roll() * 0.15;
        return `M${xAt(place, rows[row])} ${rows[row]}L${xAt(place, rows[row + 1])} ${rows[row + 1]}`;
      };
      return `<path d="M0 ${rows[row + 1]}H${WIDTH}${times(28, joint)}" stroke-width="${1 + row * 0.6}"/>`;
    };
    return `<g fill="none" stroke="${line}" opacity="0.45">${times(7, joints)}</g>`;
  },
  cracks: (roll, line) => {
    const crack = () => {
      const depth = roll();
      const bend = () =>
        `l${(10 + roll() * 50) * (0.4 + depth)} ${(roll() - 0.5) * 36 * (0.2 + depth)}`;
      return `<path d="M${roll() * WIDTH - 100} ${HORIZON + 16 + depth * 400}${times(6, bend)}" stroke-width="${1 + depth * 2.5}"/>`;
    };
    return `<g fill="none" stroke="${line}" stroke-linejoin="round" opacity="0.35">${times(26, crack)}</g>`;
  },
  ripples: (roll, line) => {
    const ripple = () => {
      const depth = roll() ** 1.6;
      return `<ellipse cx="${roll() * WIDTH}" cy="${HORIZON + 8 + depth * 410}" rx="${(40 + roll() * 110) * (0.5 + depth)}" ry="${1 + depth * 3}"/>`;
    };
    return `<g fill="${line}" opacity="0.16">${times(80, ripple)}</g>`;
  },
};

/** `hues` are the dark of the roof and the light on the horizon. `lit` floors glow in their seams. */
const BIOMES = {
  undercroft: {
    hues: ['#10171a', '#7fa85c'],
    skyline: 'vaults',
    floor: 'flags',
    props: ['mushrooms-cluster', 'fern', 'grass-mushroom', 'high-grass'],
    hung: 'vines',
  },
  foundry: {
    hues: ['#1c0e14', '#f0762e'],
    skyline: 'vaults',
    floor: 'cracks',
    lit: true,
    emblem: 'big-gear',
    props: ['anvil', 'cauldron', 'coal-wagon', 'barrel'],
    hung: 'meat-hook',
  },
  archive: {
    hues: ['#0a1426', '#3c9ccb'],
    skyline: 'nave',
    floor: 'ripples',
    lit: true,
    props: ['bookshelf', 'book-pile', 'algae', 'coral'],
    hung: 'old-lantern',
  },
  aerie: {
    hues: ['#16233d', '#9ed8c6'],
    skyline: 'peaks',
    floor: 'cracks',
    emblem: 'plain-circle',
    props: ['pine-tree', 'menhir', 'dead-wood', 'pine-tree'],
    aloft: 'swallow',
  },
  observatory: {
    hues: ['#0d0a24', '#7a58d4'],
    skyline: 'peaks',
    floor: 'flags',
    lit: true,
    stars: true,
    emblem: 'ringed-planet',
    props: ['telescope', 'ancient-columns', 'orrery', 'obelisk'],
  },
  mines: {
    hues: ['#17111c', '#c9954e'],
    skyline: 'cavern',
    floor: 'cracks',
    props: ['crystal-cluster', 'mine-wagon', 'crystal-growth', 'stone-pile'],
    hung: 'old-lantern',
  },
  cathedral: {
    hues: ['#190f18', '#c85a4e'],
    skyline: 'nave',
    floor: 'flags',
    emblem: 'heraldic-sun',
    props: ['lit-candelabra', 'tombstone', 'candles', 'fire-bowl'],
    hung: 'vertical-banner',
  },
  reliquary: {
    hues: ['#101b33', '#9cd0f2'],
    skyline: 'cavern',
    floor: 'ripples',
    lit: true,
    emblem: 'snowflake-2',
    props: ['sarcophagus', 'crystal-cluster', 'egyptian-urns', 'crystal-shrine'],
  },
  spire: {
    hues: ['#0d1622', '#46b0a4'],
    skyline: 'peaks',
    floor: 'flags',
    emblem: 'moon',
    props: ['stone-tower', 'tower-flag', 'castle-ruins', 'white-tower'],
    aloft: 'lightning-storm',
  },
  chaosforge: {
    hues: ['#12081f', '#c846b8'],
    skyline: 'cavern',
    floor: 'cracks',
    lit: true,
    stars: true,
    emblem: 'eclipse-flare',
    props: ['anvil', 'sword-in-stone', 'fire-bowl', 'obelisk'],
    hung: 'meat-hook',
  },
};

/** Where props stand and hang, clear of the middle. */
const PLACES = [70, 215, 400, 575, 1025, 1200, 1385, 1530];

function props(roll, { props: standing, hung, aloft }, fill) {
  const paint = `fill="${fill}"`;
  return PLACES.map((x, index) => {
    const side = 62 + Math.abs(x - WIDTH / 2) / 9 + roll() * 24;
    const prop = stamp(
      standing[(index + (index >> 2)) % standing.length],
      x,
      HORIZON + 12 - side * 0.45,
      side,
      paint,
    );
    if (index % 2 === index >> 2) return prop;
    const drop = 50 + roll() * 50;
    if (aloft)
      return prop + stamp(aloft, x + 40, drop + 10, 90 + roll() * 50, `${paint} opacity="0.4"`);
    return hung
      ? `${prop}<path d="M${x} 0V${drop - 30}" stroke="${fill}" stroke-width="3"/>${stamp(hung, x, drop, 76, paint)}`
      : prop;
  }).join('');
}

export function backdropOf(name) {
  const biome = BIOMES[name];
  if (!biome) throw new RangeError(`No backdrop is planned for the biome ${name}.`);
  const roll = diceFor(name);
  const [dark, light] = biome.hues;
  const shade = (part) => mix(dark, light, part);
  const star = () =>
    `<circle cx="${roll() * WIDTH}" cy="${roll() * HORIZON}" r="${0.6 + roll() * 1.4}" fill="#fff" opacity="${roll()}"/>`;
  const layers = [
    band(0, HORIZON + 1, [0, shade(0.12)], [1, shade(0.62)]),
    biome.stars ? times(170, star) : '',
    glow(WIDTH / 2, 190, 520, 300, light, 0.8),
    biome.skyline === 'peaks'
      ? stamp(
          biome.emblem,
          WIDTH / 2,
          140,
          190,
          `fill="${mix(light, '#ffffff', 0.55)}" opacity="0.7"`,
        )
      : '',
    SKYLINES[biome.skyline](roll, shade(0.33), shade(0.13)),
    biome.emblem && biome.skyline !== 'peaks'
      ? glow(WIDTH / 2, 140, 170, 150, light, 0.6) +
        stamp(
          biome.emblem,
          WIDTH / 2,
          140,
          150,
          `fill="${mix(light, '#ffffff', 0.35)}" opacity="0.6"`,
        )
      : '',
    band(HORIZON, HEIGHT - HORIZON, [0, shade(0.3)], [0.35, shade(0.16)], [1, shade(0.05)]),
    FLOORS[biome.floor](roll, biome.lit ? shade(0.75) : INK),
    glow(WIDTH / 2, HORIZON + 60, 560, 190, light, 0.24),
    band(HORIZON - 90, 150, [0, light, 0], [0.6, light, 0.2], [1, light, 0]),
    props(roll, biome, shade(0.04)),
    wash(
      'radialGradient',
      'r="0.72"',
      [
        [0.5, INK, 0],
        [1, INK, 0.8],
      ],
      `rect width="${WIDTH}" height="${HEIGHT}"`,
    ),
  ];
  return picture(WIDTH, HEIGHT, layers.join(''));
}

import { square } from './figures.js';
import { INK, picture, stamp } from './paint.js';

const SIDE = 160;
const FACE_SIDE = 128;
/** Degrees from straight down, on either side. */
const GARLAND = [30, 62, 94];

export const HUB_SIGNS = {
  roster: ['rally-the-troops', 'wind'],
  quests: ['scroll-unfurled', 'earth'],
  gifts: ['present', 'rose'],
  achievements: ['laurels-trophy', 'brass'],
  sigils: ['rune-stone', 'void'],
  forge: ['pentacle', 'fire'],
  shop: ['shop', 'brass'],
  wardrobe: ['cape', 'water'],
  poem: ['scroll-quill', 'earth'],
  teaser: ['magic-portal', 'void'],
};

export const MATERIALS = {
  cinder: ['burning-embers', 'fire'],
  breeze: ['wind-slap', 'wind'],
  clay: ['stone-pile', 'earth'],
  dew: ['dew', 'water'],
  shade: ['eclipse', 'void'],
  fang: ['saber-tooth', 'none'],
  feather: ['feather', 'ochl'],
  bramble: ['thorny-vine', 'wind'],
  bloodstone: ['cut-diamond', 'rose'],
  shell: ['spiral-shell', 'brass'],
  hemlock: ['poison-bottle', 'venom'],
};

/** The sign of each cosmetic set, as a game-icons name. */
export const MOTIFS = {
  flame: 'fire',
  wave: 'big-wave',
  swirl: 'whirlwind',
  leaf: 'oak-leaf',
  crystal: 'snowflake-2',
  star: 'polar-star',
  petal: 'flower-emblem',
  bolt: 'power-lightning',
  gear: 'cog',
};

/** Faces for an ochler, a knight, a mage, a chimera sage and a magnum. Sages are always beasts. */
const CASTS = {
  flame: ['hood', 'cracked-helm', 'vampire-dracula', 'oni', 'brutal-helm'],
  wave: ['ninja-head', 'diving-helmet', 'pirate-captain', 'squid-head', 'horned-helm'],
  swirl: ['bandit', 'elf-helmet', 'jester-hat', 'horus', 'heavy-helm'],
  leaf: ['hood', 'spartan-helmet', 'woman-elf-face', 'fox-head', 'golem-head'],
  crystal: ['ninja-mask', 'closed-barbute', 'dwarf-face', 'bird-mask', 'warlord-helmet'],
  star: ['architect-mask', 'black-knight-helm', 'plague-doctor-profile', 'anubis', 'devil-mask'],
  petal: ['ninja-head', 'samurai-helmet', 'woman-elf-face', 'fox-head', 'oni'],
  bolt: ['lightning-mask', 'barbute', 'old-king', 'eagle-head', 'horned-helm'],
  gear: ['android-mask', 'frog-mouth-helm', 'cyborg-face', 'robot-helmet', 'mecha-mask'],
};
const CAST_ORDER = ['ochler', 'knight', 'mage', 'chimera_sage', 'magnum'];

/** Halfway between two colours. A set's own shade is too dark to stand out from an outline. */
function mixed(...colours) {
  const channel = (at) =>
    Math.round(colours.reduce((sum, hex) => sum + parseInt(hex.slice(at, at + 2), 16), 0) / 2);
  return `rgb(${[1, 3, 5].map(channel).join()})`;
}

function garland({ motif, palette }) {
  const paint = `fill="${palette.accent}" stroke="${INK}" stroke-width="70" stroke-linejoin="round" paint-order="stroke"`;
  const sprig = (degrees, index) => {
    const radians = (degrees * Math.PI) / 180;
    const [x, y] = [Math.sin(radians), Math.cos(radians)].map((part) => SIDE / 2 + part * 66);
    return stamp(MOTIFS[motif], x, y, 34 - index * 6, paint);
  };
  const half = GARLAND.map(sprig).join('');
  return `${half}<g transform="translate(${SIDE}) scale(-1 1)">${half}</g>`;
}

/** A member in a set's enamel, over a garland of its motif. */
export async function memberSkin(set, position) {
  const { main, accent, shade } = set.palette;
  const icon = CASTS[set.motif][CAST_ORDER.indexOf(position)];
  const face = await square(FACE_SIDE, { icon }, { light: accent, main, deep: mixed(main, shade) });
  const inset = (SIDE - FACE_SIDE) / 2;
  return picture(SIDE, SIDE, `<g transform="translate(${inset} 2)">${face.svg}</g>${garland(set)}`);
}

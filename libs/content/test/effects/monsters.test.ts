import { currentRuleset } from '../../src/index.js';
import { testClaims } from '../support/claims.js';
import { aMonster, anItem } from '../support/fixtures.js';
import {
  acts,
  blunts,
  crits,
  drainsMana,
  jams,
  pierces,
  punishes,
  rages,
  summons,
} from '../support/scenes.js';

/** One-cell items, from a picture of the satchel. */
const packed = (picture: string) =>
  picture
    .split(' ')
    .flatMap((row, y) =>
      [...row].flatMap((cell, x) => (cell === '#' ? [{ spec: anItem(), x, y }] : [])),
    );

/** Items on these cells, and items on all the others. */
const zone = (picture: string) => [
  packed(picture),
  packed(picture.replace(/[#.]/g, (cell) => (cell === '#' ? '.' : '#'))),
];
const tag = (name: string) => [[anItem({ tags: [name] })], [anItem({ tags: ['other'] })]];
const shapes = (...rows: string[]) => rows.map((row) => [anItem({ shape: [row] })]);

describe('bosses', () => {
  const table = {
    root_warden: [jams('the top row', ...zone('#### .... .... ....'))],
    stone_colossus: [punishes('the fourth row', ...zone('.... .... .... ####'))],
    slag_hound: [acts('pricks', 'a foe', 'when pressed')],
    furnace_tyrant: [punishes('four neighbours', packed('.#. ### .#.'), packed('.#. ###'))],
    ink_kraken: [jams('spells', ...tag('spell'))],
    tide_librarian: [jams('the left column', ...zone('#... #... #... #...'))],
    harpy_matron: [blunts('shot')],
    storm_roc: [punishes('one-cell items', ...shapes('#', '##'))],
    blind_astronomer: [blunts('cast'), drainsMana],
    star_eater: [jams('the middle', ...zone('.... .##. .##. ....'))],
    geode_golem: [blunts('thrown')],
    burrow_queen: [summons('gem_beetle')],
    cinder_bishop: [punishes('fewer than two neighbours', packed('##'), packed('## ##'))],
    ashen_seraph: [
      acts('revives', 'itself', 'when pressed'),
      punishes('accessories', ...tag('accessory')),
    ],
    rime_knight: [jams('blades', ...tag('blade'))],
    glacier_wyrm: [jams('items of four cells', ...shapes('####', '###'))],
    thunder_djinn: [punishes('armour', ...tag('armour'))],
    sky_leviathan: [jams('the corners', ...zone('#..# .... .... #..#'))],
    forge_shade: [acts('heals', 'itself', 'when pressed')],
    chaos_smith: [jams('the diagonal', ...zone('#... .#.. ..#. ...#')), rages()],
  };
  const bosses = currentRuleset.monsters.filter(({ boss }) => boss);
  testClaims(bosses, table, (spec) => spec);
});

describe('species with a trait of their own', () => {
  const table = {
    flame_acolyte: [acts('burns', 'a foe')],
    cliff_ram: [acts('staggers', 'a foe')],
    gazer: [drainsMana],
    crystal_crab: [acts('pricks', 'a foe', 'when pressed')],
    kobold_sapper: [acts('strikes', 'a foe', 'when pressed')],
    ash_ghoul: [acts('heals', 'itself', 'when pressed')],
    pyre_witch: [acts('splashes', 'a foe')],
    ice_wraith: [acts('slows', 'a foe')],
    storm_caller: [acts('rallies', 'every ally', 'at the start')],
    sky_lancer: [pierces],
    chaos_spawn: [rages()],
  };
  const species = currentRuleset.monsters.filter(
    ({ boss, effects }) => !boss && effects.length > 0,
  );
  testClaims(species, table, (spec) => spec);
});

describe('archetypes with a trait', () => {
  const table = {
    stalker: [crits],
    caster: [acts('strikes', 'every foe')],
    healer: [acts('heals', 'itself', 'when pressed')],
  };
  const archetypes = currentRuleset.archetypes.filter(({ effects }) => effects.length > 0);
  testClaims(archetypes, table, (archetype) => aMonster({ archetype }));
});

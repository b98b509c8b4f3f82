import { currentRuleset } from '../../src/index.js';
import {
  gains,
  grants,
  has,
  infuses,
  lends,
  protects,
  spreads,
  tempered,
  testClaims,
  wards,
} from '../support/claims.js';
import { acts, charges, givesMana, rages } from '../support/scenes.js';

const artifacts = (category) =>
  currentRuleset.items.filter((spec) => spec.origin === 'artifact' && spec.category === category);

function testFamily(category, table, ...shared) {
  const rows = Object.entries(table).map(([id, claims]) => [id, [...claims, ...shared]]);
  testClaims(artifacts(category), Object.fromEntries(rows), (spec) => ({ spec }));
}

describe('weapons', () => {
  const table = {
    dagger: [gains('crit', 'blade')],
    short_sword: [gains('power', 'armour')],
    stone_maul: [gains('haste', 'tool'), acts('staggers', 'a foe')],
    flame_sabre: [acts('burns', 'a foe'), lends('power', 'blade')],
    thorn_whip: [acts('poisons', 'a foe'), gains('haste', 'accessory')],
    leech_fang: [acts('heals', 'itself', 'when pressed'), gains('power', 'weapon')],
    zephyr_rapier: [has('pierce'), lends('haste', 'blade')],
    tide_trident: [acts('splashes', 'a foe'), gains('haste', 'armour')],
    quake_hammer: [acts('strikes', 'every foe'), gains('power', 'any')],
    void_scythe: [rages('after a kill'), gains('crit', 'accessory')],
    sling: [gains('power', 'gem')],
    hunting_bow: [gains('haste', 'bow')],
    cinder_darts: [acts('burns', 'a foe'), gains('power', 'consumable')],
    gale_chakram: [acts('splashes', 'a foe'), lends('haste', 'weapon')],
    siege_crossbow: [has('pierce'), lends('power', 'bow')],
    storm_longbow: [acts('strikes', 'the back foe'), gains('power', 'accessory')],
    dragon_cannon: [acts('burns', 'every foe'), gains('haste', 'accessory')],
    apprentice_wand: [givesMana, gains('haste', 'spell')],
    frost_wand: [acts('slows', 'a foe'), gains('power', 'staff')],
    ember_staff: [acts('strikes', 'every foe'), lends('haste', 'spell')],
    hex_grimoire: [acts('sunders', 'a foe'), lends('power', 'staff')],
    glacier_tome: [acts('slows', 'every foe'), gains('power', 'gem')],
  };
  testFamily('weapon', table, tempered);
});

describe('armour', () => {
  const table = {
    buckler: [grants('intercept'), acts('shields', 'itself', 'when pressed')],
    leather_vest: [acts('shields', 'itself', 'at the start'), lends('haste', 'weapon')],
    swift_boots: [lends('haste', 'weapon')],
    spiked_shield: [grants('intercept'), acts('pricks', 'a foe', 'when pressed')],
    mage_robe: [givesMana, lends('power', 'spell')],
    iron_greaves: [grants('tenacity'), lends('power', 'hammer'), grants('guardThrown')],
    horned_helm: [acts('rallies', 'itself', 'when pressed'), lends('power', 'weapon')],
    tower_shield: [grants('intercept'), acts('shields', 'every ally')],
    plate_mail: [acts('shields', 'itself'), grants('guardShot')],
    dragonscale_cloak: [
      wards('fire'),
      grants('guardCast'),
      acts('heals', 'itself', 'when pressed'),
    ],
  };
  testFamily('armour', table, protects);
});

describe('accessories', () => {
  testFamily('accessory', {
    whetstone: [lends('power', 'blade')],
    quiver: [lends('haste', 'bow')],
    mana_crystal: [lends('power', 'staff'), givesMana],
    ruby: [infuses('fire'), lends('power', 'weapon')],
    jade: [infuses('wind'), lends('haste', 'any')],
    amber: [infuses('earth'), lends('pierce', 'weapon')],
    sapphire: [infuses('water'), lends('lifesteal', 'weapon')],
    lucky_coin: [grants('talent'), lends('crit', 'weapon')],
    war_drum: [charges('again and again')],
    echo_bell: [grants('echoShare'), grants('echoTicks')],
    war_banner: [
      spreads('power', 'weapon', 'squad'),
      acts('rallies', 'every ally', 'at the start'),
    ],
  });
});

describe('consumables', () => {
  testFamily('consumable', {
    healing_potion: [
      acts('heals', 'itself', 'when pressed'),
      acts('shields', 'itself', 'when pressed'),
    ],
    fire_bomb: [acts('strikes', 'every foe'), tempered],
    venom_vial: [acts('poisons', 'a foe'), tempered],
    smelling_salts: [acts('cleanses', 'itself'), acts('rallies', 'itself')],
  });
});

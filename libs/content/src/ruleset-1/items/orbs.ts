import type { ItemSpec } from '@chaosforge/engine';
import { does, every, gentle, on, onHit, seconds, self, whenStruck } from '../../kit/effects.js';
import { orb } from './make.js';

const salamanderOrb = orb({
  id: 'salamander_orb',
  rarity: 'common',
  element: 'fire',
  shape: ['#'],
  upkeep: 2,
  chimera: {
    row: 'back',
    hp: 250,
    atk: 70,
    def: 10,
    spd: 8,
    style: 'cast',
    effects: [onHit(2, does('burn', 'foe', 30))],
  },
});

const sparrowcatOrb = orb({
  id: 'sparrowcat_orb',
  rarity: 'common',
  element: 'wind',
  shape: ['#'],
  upkeep: 2,
  chimera: {
    row: 'back',
    hp: 200,
    atk: 60,
    def: 10,
    spd: 12,
    style: 'shot',
    aim: 'back',
    effects: [self('crit', gentle(15))],
  },
});

const mossbackOrb = orb({
  id: 'mossback_orb',
  rarity: 'common',
  element: 'earth',
  shape: ['#'],
  upkeep: 2,
  chimera: {
    row: 'front',
    hp: 340,
    atk: 50,
    def: 40,
    spd: 6,
    style: 'thrown',
    effects: [self('thorns', 30)],
  },
});

const bubblefinOrb = orb({
  id: 'bubblefin_orb',
  rarity: 'common',
  element: 'water',
  shape: ['#'],
  upkeep: 2,
  chimera: {
    row: 'back',
    hp: 250,
    atk: 60,
    def: 10,
    spd: 7,
    style: 'cast',
    effects: [every(seconds(3), does('heal', 'weakestAlly', 25))],
  },
});

const ashwolfOrb = orb({
  id: 'ashwolf_orb',
  rarity: 'uncommon',
  element: 'fire',
  shape: ['##'],
  upkeep: 2,
  chimera: {
    row: 'front',
    hp: 300,
    atk: 80,
    def: 20,
    spd: 10,
    style: 'thrown',
    effects: [onHit(1, does('fury', 'self', 6))],
  },
});

const kitehareOrb = orb({
  id: 'kitehare_orb',
  rarity: 'uncommon',
  element: 'wind',
  shape: ['##'],
  upkeep: 2,
  chimera: {
    row: 'back',
    hp: 230,
    atk: 70,
    def: 10,
    spd: 10,
    style: 'shot',
    effects: [every(seconds(6), does('rally', 'allies', gentle(12)))],
  },
});

const adderhogOrb = orb({
  id: 'adderhog_orb',
  rarity: 'uncommon',
  element: 'earth',
  shape: ['##'],
  upkeep: 2,
  chimera: {
    row: 'front',
    hp: 360,
    atk: 65,
    def: 30,
    spd: 9,
    style: 'thrown',
    effects: [onHit(1, does('poison', 'foe', 10))],
  },
});

const shellhoundOrb = orb({
  id: 'shellhound_orb',
  rarity: 'uncommon',
  element: 'water',
  shape: ['##'],
  upkeep: 2,
  chimera: {
    row: 'front',
    hp: 400,
    atk: 60,
    def: 45,
    spd: 8,
    style: 'thrown',
    effects: [whenStruck(3, does('barrier', 'self', 12))],
  },
});

const cinderlionOrb = orb({
  id: 'cinderlion_orb',
  rarity: 'rare',
  element: 'fire',
  shape: ['##', '#.'],
  upkeep: 3,
  chimera: {
    row: 'front',
    hp: 340,
    atk: 90,
    def: 25,
    spd: 9,
    style: 'thrown',
    effects: [self('splash', gentle(45))],
  },
});

const griffinOrb = orb({
  id: 'griffin_orb',
  rarity: 'rare',
  element: 'wind',
  shape: ['###'],
  upkeep: 3,
  chimera: {
    row: 'back',
    hp: 270,
    atk: 85,
    def: 15,
    spd: 11,
    style: 'shot',
    aim: 'weakest',
    effects: [onHit(2, does('stagger', 'foe', 35))],
  },
});

const basiliskOrb = orb({
  id: 'basilisk_orb',
  rarity: 'rare',
  element: 'earth',
  shape: ['##', '.#'],
  upkeep: 3,
  chimera: {
    row: 'front',
    hp: 400,
    atk: 80,
    def: 40,
    spd: 8,
    style: 'cast',
    effects: [onHit(1, does('sunder', 'foe', gentle(30)))],
  },
});

const nightmothOrb = orb({
  id: 'nightmoth_orb',
  rarity: 'rare',
  element: 'void',
  shape: ['###'],
  upkeep: 3,
  chimera: {
    row: 'back',
    hp: 260,
    atk: 90,
    def: 15,
    spd: 9,
    style: 'cast',
    effects: [self('lifesteal', 40), self('pierce', gentle(40))],
  },
});

const hydraOrb = orb({
  id: 'hydra_orb',
  rarity: 'epic',
  element: 'water',
  shape: ['###', '.#.'],
  upkeep: 3,
  chimera: {
    row: 'front',
    hp: 400,
    atk: 75,
    def: 25,
    spd: 10,
    style: 'thrown',
    effects: [every(seconds(2), does('heal', 'self', 8)), self('splash', 35)],
  },
});

const manticoreOrb = orb({
  id: 'manticore_orb',
  rarity: 'epic',
  element: 'earth',
  shape: ['##', '##'],
  upkeep: 3,
  chimera: {
    row: 'front',
    hp: 360,
    atk: 90,
    def: 30,
    spd: 10,
    style: 'shot',
    effects: [every(seconds(4), does('poison', 'foes', 8))],
  },
});

const firebirdOrb = orb({
  id: 'firebird_orb',
  rarity: 'legendary',
  element: 'fire',
  shape: ['#.#', '###'],
  upkeep: 4,
  chimera: {
    row: 'back',
    hp: 260,
    atk: 95,
    def: 15,
    spd: 10,
    style: 'cast',
    effects: [on('fall', does('revive', 'self', 100)), onHit(3, does('strike', 'foes', 50))],
  },
});

const starSerpentOrb = orb({
  id: 'star_serpent_orb',
  rarity: 'legendary',
  element: 'void',
  shape: ['##.', '.##', '.##'],
  upkeep: 4,
  chimera: {
    row: 'front',
    hp: 400,
    atk: 100,
    def: 30,
    spd: 9,
    style: 'cast',
    effects: [on('start', does('strike', 'foes', 70)), on('kill', does('barrier', 'allies', 12))],
  },
});

export const orbs: readonly ItemSpec[] = [
  salamanderOrb,
  sparrowcatOrb,
  mossbackOrb,
  bubblefinOrb,
  ashwolfOrb,
  kitehareOrb,
  adderhogOrb,
  shellhoundOrb,
  cinderlionOrb,
  griffinOrb,
  basiliskOrb,
  nightmothOrb,
  hydraOrb,
  manticoreOrb,
  firebirdOrb,
  starSerpentOrb,
];

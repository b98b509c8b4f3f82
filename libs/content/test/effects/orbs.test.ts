import { currentRuleset } from '../../src/index.js';
import { tempered, testClaims } from '../support/claims.js';
import { acts, crits, pierces, rages } from '../support/scenes.js';

const chimeras = {
  salamander_orb: [acts('burns', 'a foe')],
  sparrowcat_orb: [crits],
  mossback_orb: [acts('pricks', 'a foe', 'when pressed')],
  bubblefin_orb: [acts('heals', 'itself', 'when pressed')],
  ashwolf_orb: [rages()],
  kitehare_orb: [acts('rallies', 'every ally')],
  adderhog_orb: [acts('poisons', 'a foe')],
  shellhound_orb: [acts('shields', 'itself', 'when pressed')],
  cinderlion_orb: [acts('splashes', 'a foe')],
  griffin_orb: [acts('staggers', 'a foe')],
  basilisk_orb: [acts('sunders', 'a foe')],
  nightmoth_orb: [acts('heals', 'itself', 'when pressed'), pierces],
  hydra_orb: [acts('heals', 'itself', 'when pressed'), acts('splashes', 'a foe')],
  manticore_orb: [acts('poisons', 'every foe')],
  firebird_orb: [acts('revives', 'itself', 'when pressed'), acts('strikes', 'every foe')],
  star_serpent_orb: [
    acts('strikes', 'every foe', 'at the start'),
    acts('shields', 'every ally', 'after a kill'),
  ],
};

describe('orbs', () => {
  const orbs = currentRuleset.items.filter(({ origin }) => origin === 'orb');
  const rows = Object.entries(chimeras).map(([id, claims]) => [id, [...claims, tempered]]);
  testClaims(orbs, Object.fromEntries(rows), (spec) => ({ spec }));
});

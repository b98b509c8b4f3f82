import {
  aBattle,
  aMonster,
  anItem,
  aRun,
  aWeapon,
  infuse,
  pieceOf,
  ward,
} from '@chaosforge/content/test-support';
import { ELEMENTS } from '../src/index.js';

function clash(element, foe) {
  const battle = aBattle({ items: [aWeapon({ element })], foes: [aMonster(foe)], seconds: 1 });
  const statuses = battle.all({ type: 'status' }).map(({ status }) => status);
  return { ...battle.hits()[0], statuses };
}

it.each([
  ['fire', 'wind', 'burn'],
  ['wind', 'earth', 'stagger'],
  ['earth', 'water', 'sunder'],
  ['water', 'fire', 'slow'],
])('%s beats %s and nothing else, and adds a %s', (element, beaten, rider) => {
  expect(clash(element, { element: beaten })).toMatchObject({
    item: 1,
    itemId: 'stick',
    element,
    multiplierThousandths: 1500,
    damage: 150,
    rider,
    statuses: [rider],
  });
  for (const other of [null, ...ELEMENTS].filter((one) => one !== beaten)) {
    expect(clash(element, { element: other })).toMatchObject({ rider: null, statuses: [] });
  }
});

it.each([
  ['weak', 150],
  ['neutral', 100],
  ['resistant', 70],
  ['warded', 40],
])('a %s target takes %i%%', (affinity, damage) => {
  expect(clash('water', { affinities: { water: affinity } })).toMatchObject({ affinity, damage });
});

it('applies the multiplier after DEF', () => {
  expect(clash('fire', { element: 'wind', def: 100 }).damage).toBe(75);
});

describe('void', () => {
  it('deals 1.15 times to a neutral target', () => {
    for (const element of [null, ...ELEMENTS]) expect(clash('void', { element }).damage).toBe(115);
    expect(clash('void', { affinities: { void: 'resistant' } }).damage).toBe(70);
  });

  it('never hits a weakness', () => {
    expect(clash('void', { affinities: { void: 'weak' } })).toMatchObject({
      affinity: 'neutral',
      damage: 115,
      rider: null,
    });
  });

  it.each([null, 'fire', 'wind', 'earth', 'water'])('takes 0.85 times from %s', (element) => {
    expect(clash(element, { element: 'void' }).damage).toBe(85);
  });
});

it('makes a member one tier harder for each ward, up to warded', () => {
  const taken = (...effects) => {
    const foes = [aMonster({ element: 'fire', atk: 100, spd: 15 })];
    return aBattle({ items: [anItem({ effects })], foes, seconds: 1 }).hits()[0].damage;
  };
  const fire = ward('fire');
  expect([taken(ward('wind')), taken(fire), taken(fire, fire, fire)]).toEqual([100, 70, 40]);
});

it('infuses only neighbouring weapons that have no element', () => {
  const gem = anItem({ effects: [infuse('fire')] });
  const run = aRun({ items: [aWeapon(), gem, aWeapon({ element: 'wind' }), aWeapon()] });
  expect([1, 3, 4].map((uid) => pieceOf(run, uid).element)).toEqual(['fire', 'wind', null]);
});

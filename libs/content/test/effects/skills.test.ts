import { aBattle, targetsOf, ticksOf } from '../support/battles.js';
import { aMonster, aWeapon, lab, rulesWith } from '../support/fixtures.js';

/** The member has a weapon, and an ally who stands in front and is bitten twice a second. */
const battleOfA = (position, row = 'back', setup = {}) =>
  aBattle({
    squad: [{ row: 'front' }, { position, row, items: [aWeapon()] }],
    foes: [aMonster({ atk: 10, spd: 30 })],
    reserve: 0,
    seconds: 30,
    ...setup,
  });

describe('skills', () => {
  it('stand_fast makes a knight invulnerable for a moment', () => {
    const battle = battleOfA('knight', 'front');
    const [{ tick }] = battle.all({ type: 'skill', skill: 'stand_fast' });
    const later = battle.hits({ target: 1 }).filter((hit) => hit.tick >= tick);
    expect(later[0]).toMatchObject({ damage: 0, absorbed: 10 });
    expect(later.some(({ damage }) => damage === 10)).toBe(true);
  });

  it('echo repeats a mage’s shots', () => {
    const battle = battleOfA('mage');
    expect(battle.all({ type: 'skill' })[0]).toMatchObject({ unit: 1, skill: 'echo' });
    expect(battle.hits({ cause: 'echo' })[0]).toMatchObject({ source: 1, damage: 50 });
  });

  it('soothe has a sage heal the most wounded ally', () => {
    const battle = battleOfA('chimera_sage');
    expect(battle.all({ type: 'skill' })[0].skill).toBe('soothe');
    expect(targetsOf(battle.all({ type: 'heal', source: 1 }))).toEqual([0]);
  });

  it('overdrive hurries a magnum’s weapons', () => {
    const battle = battleOfA('magnum');
    expect(battle.all({ type: 'skill' })[0].skill).toBe('overdrive');
    expect(battle.hits({ source: 1 }).length).toBeGreaterThan(30);
  });

  it('are not for an ochler', () => {
    expect(battleOfA('ochler').all({ type: 'skill' })).toEqual([]);
  });

  it('fire by themselves, each time that their own mana is there', () => {
    const { knight } = lab.positions;
    const skill = { ...knight.skill, mana: 80, cooldownTicks: 20 };
    const positions = { knight: { ...knight, skill, manaAtStart: 30, manaPerSecond: 10 } };
    const battle = battleOfA('knight', 'front', { rules: rulesWith({ positions }) });
    expect(ticksOf(battle.all({ type: 'skill' }))).toEqual([100, 260, 420, 580]);
  });
});

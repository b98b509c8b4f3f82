import {
  aBattle,
  aMonster,
  anItem,
  aWeapon,
  damagesOf,
  does,
  every,
  lab,
  on,
  onHit,
  rulesWith,
  scripted,
  seconds,
  self,
  targetsOf,
  ticksOf,
  times,
  whenStruck,
  whenWounded,
} from '@chaosforge/content/test-support';

const firstHit = (weapon, foe, setup = {}) =>
  aBattle({ items: [aWeapon(weapon)], foes: [aMonster(foe)], seconds: 1, ...setup }).hits()[0];

describe('weapons', () => {
  it('each fire on their own timer, with their own ATK and style', () => {
    const items = [aWeapon({ spd: 30, atk: 7 }), aWeapon({ spd: 12, atk: 40, style: 'cast' })];
    const hits = aBattle({ items, seconds: 2 }).hits();
    expect(hits.map(({ tick, item, damage, style }) => [tick, item, damage, style])).toEqual([
      [10, 1, 7, 'thrown'],
      [20, 1, 7, 'thrown'],
      [25, 2, 40, 'cast'],
      [30, 1, 7, 'thrown'],
      [40, 1, 7, 'thrown'],
    ]);
  });

  it('deal ATK² / (ATK + DEF), and at least 1', () => {
    expect(firstHit({ atk: 25 }, { def: 6 }).damage).toBe(20);
    expect(firstHit({ atk: 2, element: 'fire' }, { def: 900, element: 'fire' }).damage).toBe(1);
  });

  it('lose no fraction of a tick to haste', () => {
    const items = [aWeapon({ effects: [self('haste', 50)] })];
    expect(ticksOf(aBattle({ items, seconds: 2 }).hits())).toEqual([14, 27, 40]);
  });

  it('ignore DEF with pierce', () => {
    expect(firstHit({ effects: [self('pierce', 75)] }, { def: 100 }).damage).toBe(80);
  });

  it('strike critically as often as their chance says', () => {
    const keen = { effects: [self('crit', 30)] };
    const { critPercent: damage } = lab.battle;
    expect(firstHit(keen, {}, { dice: scripted(29) })).toMatchObject({ critical: true, damage });
    expect(firstHit(keen, {}, { dice: scripted(30) })).toMatchObject({
      critical: false,
      damage: 100,
    });
  });

  it('splash onto one more foe', () => {
    const items = [aWeapon({ effects: [self('splash', 40)] })];
    const hits = aBattle({ items, foes: times(3, () => aMonster()), seconds: 1 }).hits();
    expect(hits).toMatchObject([
      { target: 1, damage: 100 },
      { target: 2, damage: 40, cause: 'splash' },
    ]);
  });

  it('of a monster go round the row in turn, whatever the dice say', () => {
    const squad = times(3, () => ({ row: 'front' }));
    const hits = aBattle({ squad, foes: [aMonster({ atk: 5, spd: 20 })], seconds: 4 }).hits();
    expect(hits.slice(0, 4).map(({ target }) => target)).toEqual([0, 1, 2, 0]);
  });

  it('steal life', () => {
    const items = [aWeapon({ effects: [self('lifesteal', 30)] })];
    const battle = aBattle({ items, foes: [aMonster({ atk: 50, spd: 20 })], seconds: 1 });
    expect(battle.all({ type: 'heal' })).toMatchObject([{ amount: 30, hp: 980 }]);
  });

  it('are blunted by a guard against their style, and hurt their owner on thorns', () => {
    const guarded = { effects: [self('guardShot', 40)] };
    expect(['shot', 'cast'].map((style) => firstHit({ style }, guarded).damage)).toEqual([60, 100]);
    const foes = [aMonster({ def: 50, effects: [self('thorns', 20)] })];
    const battle = aBattle({ items: [aWeapon()], foes, seconds: 1 });
    expect(battle.hits({ cause: 'thorns' })).toMatchObject([{ target: 0, damage: 10 }]);
  });
});

describe('aim', () => {
  const aimed = (aim, foes) =>
    targetsOf(aBattle({ items: [aWeapon({ aim })], foes, seconds: 1 }).hits());
  const [front, back] = [aMonster(), aMonster({ row: 'back' })];

  it('finds the first foe of its row, or of the other when that is empty', () => {
    expect(aimed('front', [back, front, front])).toEqual([2]);
    expect(aimed('back', [front, back, back])).toEqual([2]);
    expect(aimed('front', [back, back])).toEqual([1]);
  });

  it('finds the most wounded, and among equals the first', () => {
    expect(aimed('weakest', [back, front])).toEqual([1]);
    const items = [aWeapon({ aim: 'back' }), aWeapon({ aim: 'weakest' })];
    expect(aBattle({ items, foes: [front, back], seconds: 1 }).hits()[1].target).toBe(2);
  });

  it('keeps a monster off the back row until the front has fallen', () => {
    const foes = [aMonster({ atk: 500, spd: 15 })];
    const hits = aBattle({ squad: [{}, { row: 'front' }], foes }).hits();
    expect(hits.map(({ target }) => target)).toEqual([1, 1, 0, 0]);
  });
});

describe('within a tick', () => {
  it('members act in squad order, their items in reading order, and then monsters', () => {
    const at = (x, y) => ({ spec: aWeapon(), x, y });
    const squad = [{ items: [at(0, 1), at(3, 0), at(1, 0)] }, { items: [at(0, 0)] }];
    const foes = [aMonster({ spd: 15 }), aMonster({ spd: 15 })];
    const hits = aBattle({ squad, foes, seconds: 1 }).hits({ tick: 20 });
    expect(hits.map(({ source, item }) => item ?? `unit ${source}`)).toEqual([
      3,
      2,
      1,
      4,
      'unit 2',
      'unit 3',
    ]);
  });

  it('the squad wins a race to the killing blow', () => {
    const foes = [aMonster({ hp: 90, atk: 5000, spd: 15 })];
    expect(aBattle({ items: [aWeapon()], foes })).toMatchObject({ verdict: 'victory', ticks: 20 });
  });

  it('it is a defeat if both sides fall', () => {
    const foes = [
      aMonster({ hp: 90, atk: 5000, effects: [on('fall', does('strike', 'foes', 100))] }),
    ];
    expect(aBattle({ items: [aWeapon()], foes }).verdict).toBe('fallen');
  });
});

describe('triggers', () => {
  const nothing = does('mana', 'self', 0);
  const firings = (effect) => {
    const foes = [aMonster({ hp: 150 }), aMonster({ atk: 200, spd: 20 })];
    const battle = aBattle({ items: [aWeapon({ effects: [effect] })], foes });
    return ticksOf(battle.all({ type: 'trigger' }));
  };

  // The weapon hits on ticks 20, 40 and 60. Its owner loses a fifth of its HP every 15 ticks.
  it.each([
    ['at the start', on('start', nothing), [0]],
    ['on a timer', every(seconds(1.5), nothing), [30, 60]],
    ['on every second hit', onHit(2, nothing), [40]],
    ['on every second hit taken', whenStruck(2, nothing), [30, 60]],
    ['on a kill', on('kill', nothing), [40]],
    ['once when wounded', whenWounded(60, nothing), [30]],
    ['on falling', on('fall', nothing), [75]],
  ])('go off %s', (_, effect, ticks) => {
    expect(firings(effect)).toEqual(ticks);
  });

  it('are strengthened by potency', () => {
    const effects = [on('start', does('barrier', 'self', 10)), self('potency', 50)];
    const battle = aBattle({ items: [anItem({ effects })], seconds: 1 });
    expect(battle.all({ type: 'barrier' })).toMatchObject([{ amount: 150 }]);
  });
});

describe('a long battle', () => {
  const rules = rulesWith({ battle: { overtime: { ...lab.battle.overtime, atkPercent: 100 } } });
  const battle = aBattle({ rules, items: [anItem({ hp: 1_000_000 })] });

  it('hurts both sides more each second from 45 s', () => {
    for (const target of [0, 1]) {
      const hits = battle.hits({ cause: 'overtime', target });
      expect(ticksOf(hits)).toEqual(times(46, (second) => seconds(45 + second)));
      expect(damagesOf(hits)).toEqual(times(46, (second) => 5 * (second + 1)));
    }
  });

  it('is a defeat at 90 s, which is 1,800 ticks', () => {
    expect(battle).toMatchObject({ verdict: 'timeout', ticks: 1800 });
  });
});

import { currentRuleset as rules } from '@chaosforge/content';
import { newItem, sumOf } from '@chaosforge/engine';
import { causeOfDefeat } from '@/battle/defeat';
import { fighterStateAt, battleTimelineOf } from '@/battle/battle-timeline';
import { chargeAt, firingsOf, pulseAt } from '@/battle/firings';
import { meterOf } from '@/battle/meter';
import { parseSettings } from '@/battle/settings';
import { aRunTimeline, battle, event, hit, monster, unit } from './a-replay';

const DUEL = [unit(0), monster(1)];

describe('a battle’s timeline', () => {
  it('gives the hits of one tick a time each, so that a step can land between them', () => {
    const timeline = battleTimelineOf(
      battle(DUEL, [hit(5, 0, 1, 10, { hp: 90 }), hit(5, 0, 1, 20, { hp: 70 })]),
    );
    const hpAt = (time) => fighterStateAt(timeline.fighters[1], time).hp;
    expect([4.9, timeline.timedEvents[1].at, timeline.timedEvents[2].at, 6].map(hpAt)).toEqual([
      100, 90, 70, 70,
    ]);
  });

  it('ends poison and jams with a cleanse, and leaves a rally', () => {
    const timeline = battleTimelineOf(
      battle(DUEL, [
        event('status', 1, { target: 0, status: 'poison', untilTick: null }),
        event('status', 1, { target: 0, status: 'rally', untilTick: 60 }),
        event('jam', 2, { target: 0, items: [7], untilTick: 80 }),
        event('cleanse', 10, { target: 0 }),
      ]),
    );
    expect(fighterStateAt(timeline.fighters[0], 9)).toMatchObject({
      statuses: { poison: Infinity },
      jams: { 7: 80 },
    });
    expect(fighterStateAt(timeline.fighters[0], 10)).toMatchObject({
      statuses: { poison: 0, rally: 60 },
    });
    expect(fighterStateAt(timeline.fighters[0], 10).jams).toEqual({});
  });

  it('fills a weapon between its attacks, and pulses it as each leaves', () => {
    const shots = [24, 44].map((tick) => hit(tick, 0, 1, 1, { item: 7, style: 'shot' }));
    const firings = firingsOf(battleTimelineOf(battle(DUEL, shots))).get(7);
    expect([20, 30, 39, 50].map((time) => chargeAt(firings, time))).toEqual([0, 0.5, 0.95, 0.5]);
    expect([19, 23, 30].map((time) => pulseAt(firings, time) > 0)).toEqual([false, true, false]);
  });
});

describe('the meter', () => {
  it('credits a chimera to its sage’s orb, and an Echo to its caster', () => {
    const units = [unit(0), unit(1, { kind: 'chimera', summoner: 0 }), monster(2)];
    const timeline = battleTimelineOf(
      battle(units, [
        hit(1, 0, 2, 10, { itemId: 'dagger', absorbed: 2 }),
        hit(2, 0, 2, 5, { itemId: 'dagger', cause: 'echo' }),
        hit(3, 1, 2, 7, { itemId: 'hydra_orb' }),
      ]),
    );
    expect(meterOf(timeline, 'dealt', 'squad')).toMatchObject([
      {
        total: 24,
        contributors: [
          { contributor: { id: 'dagger' }, amount: 12 },
          { contributor: { id: 'hydra_orb' }, amount: 7 },
          { contributor: { by: 'echo' }, amount: 5 },
        ],
      },
    ]);
    expect(meterOf(timeline, 'dealt', 'squad', 2)[0].total).toBe(12);
  });

  it('accounts for every blow of real battles, on both sides', () => {
    const { battles } = aRunTimeline({ chapter: 6 });
    expect(battles.length).toBeGreaterThan(2);
    for (const { timeline } of battles) {
      const total = (measure) =>
        sumOf(['squad', 'monsters'], (side) =>
          sumOf(meterOf(timeline, measure, side), (row) => row.total),
        );
      const hits = timeline.timedEvents
        .map((timedEvent) => timedEvent.event)
        .filter(({ type }) => type === 'hit');
      const force = ({ damage, absorbed }) => damage + absorbed;
      expect(total('taken')).toBe(sumOf(hits, force));
      expect(total('dealt')).toBe(
        sumOf(
          hits.filter(({ source }) => source !== null),
          force,
        ),
      );
    }
  });
});

describe('the main cause of a defeat', () => {
  const dagger = newItem(
    7,
    rules.items.find(({ attack, durability }) => attack && durability),
    1,
    0,
  );
  const armed = [{ satchel: [{ item: dagger }] }];
  const blows = [hit(1, 0, 1, 40), hit(2, 1, 0, 60)];

  it.each([
    [
      'resisted',
      [hit(3, 0, 1, 40, { element: 'fire', multiplierThousandths: 400 })],
      { element: 'fire', share: 60 / 140 },
    ],
    ['jammed', [event('jam', 50, { target: 0, items: [7], untilTick: 100 })], { share: 0.5 }],
    [
      'outhealed',
      [event('heal', 3, { source: 1, target: 1, amount: 30, hp: 90 })],
      { share: 0.75 },
    ],
    ['afflicted', [hit(20, 1, 0, 40, { cause: 'poison' })], { share: 0.4 }],
    ['slow', [hit(90, null, 0, 40, { cause: 'overtime' })], { share: 0.4 }],
    ['overpowered', [hit(20, 1, 0, 5, { cause: 'burn' })], { unit: 1, share: 1 }],
  ])('can be %s', (kind, events, facts) => {
    expect(causeOfDefeat(battleTimelineOf(battle(DUEL, [...blows, ...events])), armed)).toEqual({
      kind,
      ...facts,
    });
  });

  it('can be a weapon that had broken', () => {
    const broken = [{ satchel: [{ item: { ...dagger, wear: dagger.spec.durability[0] } }] }];
    expect(causeOfDefeat(battleTimelineOf(battle(DUEL, blows)), broken)).toMatchObject({
      kind: 'unarmed',
      members: 1,
    });
  });
});

describe('stored settings', () => {
  it.each([null, '', '{', 'null', '7', '{"speed":3,"volume":9,"muted":"yes"}'])(
    'fall back from %j',
    (text) => {
      expect(parseSettings(text)).toEqual({
        speed: 1,
        alwaysSkip: false,
        volume: 0.5,
        muted: false,
      });
    },
  );
});

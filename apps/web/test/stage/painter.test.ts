import { readFileSync } from 'node:fs';
import { hubRules } from '@chaosforge/content';
import { battleTimelineOf } from '@/battle/battle-timeline';
import { LABEL_HEIGHT, formationOf } from '@/stage/formation';
import { painterOf } from '@/stage/painter';
import { wallPainterOf } from '@/stage/wall-painter';
import { aRunTimeline, battle, event, hit, monster, unit } from './a-replay';

const atlas = JSON.parse(
  readFileSync(new URL('../../src/art/baked/atlas.json', import.meta.url), 'utf8'),
);
const DESKTOP = { width: 1176, height: 430 };
const PHONE = { width: 362, height: 386 };

const captions = {
  fighter: (index) => `fighter ${index}`,
  skill: (id) => id,
  bossSkill: () => null,
  word: (word) => word,
  number: String,
};

/** Gives what the stage paints at a time, as a list. */
function recorderOf(timeline, reducedMotion = false, looks = undefined) {
  const painter = painterOf(
    {
      timeline,
      captions,
      element: 'fire',
      overtimeTick: 900,
      condensers: [0],
      artifacts: ['dagger'],
      looks,
      reducedMotion,
    },
    DESKTOP,
  );
  return (time) => {
    const painted = [];
    const note = (name, how) => painted.push({ name, ...how });
    painter({ drawSprite: note, drawText: note, fill: (box, colour) => note(colour, box) }, time);
    return painted.filter(({ alpha = 1 }) => alpha > 0);
  };
}

const namesAt = (events, time, reducedMotion?) =>
  recorderOf(battleTimelineOf(events), reducedMotion)(time).map(({ name }) => name);
const DUEL = [unit(0, { id: 'mage' }), monster(1)];

describe('the painter', () => {
  it('looks the same at a moment whether it was played up to or sought', () => {
    const { timeline } = aRunTimeline({ chapter: 6 }).battles.at(-1);
    const times = Array.from(
      { length: 60 },
      (_, step) => timeline.start + ((timeline.end - timeline.start) * step) / 59,
    );
    const played = times.map(recorderOf(timeline));
    const seek = recorderOf(timeline);
    for (const step of times.map((_, index) => (index * 37) % 60))
      expect(seek(times[step])).toEqual(played[step]);
  });

  it('paints only pictures that the stage loads, at places that are numbers', () => {
    const loaded = ['marks', 'wares', 'creatures', 'effects'].flatMap((sheet) =>
      Object.keys(atlas[sheet]),
    );
    const pictures = new Set();
    const lost = [];
    for (const { timeline } of aRunTimeline({ chapter: 6 }).battles.slice(-3)) {
      const paint = recorderOf(timeline);
      for (let time = timeline.start; time <= timeline.end; time += 3) {
        for (const { name, x, y, size = 0 } of paint(time)) {
          if (name.includes('/')) pictures.add(name);
          if (!Number.isFinite(x + y + size)) lost.push(name);
        }
      }
    }
    expect(pictures.size).toBeGreaterThan(25);
    expect([...pictures].filter((name) => !loaded.includes(name))).toEqual([]);
    expect(lost).toEqual([]);
  });

  it.each([
    ['thrown', 'item/dagger'],
    ['shot', 'effect/bolt'],
    ['cast', 'effect/rune'],
  ])('shows a %s attack by a sign of its own', (style, sign) => {
    const names = namesAt(battle(DUEL, [hit(30, 0, 1, 5, { style, itemId: 'dagger' })]), 28);
    expect(
      names.filter((name) => ['item/dagger', 'effect/bolt', 'effect/rune'].includes(name)),
    ).toEqual([sign]);
  });

  it('names a weakness, with its element and its rider', () => {
    const weak = hit(30, 0, 1, 15, { affinity: 'weak', element: 'fire', rider: 'burn' });
    expect(namesAt(battle(DUEL, [weak]), 32)).toEqual(
      expect.arrayContaining(['weak', '15', 'element/fire', 'status/burn']),
    );
  });

  it('stands an Echo, half transparent, a step behind its caster for as long as it lasts', () => {
    const paint = recorderOf(
      battleTimelineOf(battle(DUEL, [event('echo', 10, { unit: 0, untilTick: 50 })])),
    );
    const mages = (time) => paint(time).filter(({ name }) => name === 'position/mage');
    const [double, caster] = mages(30);
    expect([double.alpha, caster.alpha]).toEqual([0.5, 1]);
    expect(double.x).toBeLessThan(caster.x);
    expect([mages(5).length, mages(70).length]).toEqual([1, 1]);
  });

  it('takes an intercepting knight to the one whom it guards', () => {
    const units = [unit(0), unit(1, { id: 'mage', row: 'back' }), monster(2)];
    const paint = recorderOf(
      battleTimelineOf(battle(units, [event('intercept', 30, { unit: 0, instead: 1 })])),
    );
    const apart = (time) => {
      const [knight, mage] = ['knight', 'mage'].map((id) =>
        paint(time).find(({ name }) => name === `position/${id}`),
      );
      return knight.x - mage.x;
    };
    expect(apart(30)).toBeGreaterThan(0);
    expect(apart(30)).toBeLessThan(apart(10));
    expect(paint(31).map(({ name }) => name)).toContain('intercept');
  });

  it('shows a summon, phase two, breakage and condensation when they come', () => {
    const events = [
      ...battle(
        DUEL,
        [
          event('summon', 20, { unit: monster(2, { id: 'gem_beetle', summoner: 1 }) }),
          event('phaseTwo', 40, { unit: 1 }),
          event('fall', 100, { unit: 1 }),
        ],
        'victory',
      ),
      { type: 'break', member: 0, item: 1, itemId: 'dagger' },
      { type: 'condense', spill: 9, ochl: 12 },
    ];
    for (const [name, before, during] of [
      ['monster/gem_beetle', 19, 25],
      ['phaseTwo', 39, 45],
      ['broken', 100, 120],
      ['+12', 100, 130],
    ]) {
      expect(namesAt(events, before)).not.toContain(name);
      expect(namesAt(events, during)).toContain(name);
    }
  });

  it('moves nothing under reduced motion', () => {
    const timeline = battleTimelineOf(
      battle(DUEL, [hit(30, 0, 1, 50, { itemId: 'dagger', affinity: 'weak' })]),
    );
    const placesAt = (time, reducedMotion) =>
      recorderOf(
        timeline,
        reducedMotion,
      )(time).map(({ name, x, y, size, radians }) => [name, x, y, size, radians]);
    for (const [one, other] of [
      [23, 27],
      [31, 34],
    ]) {
      expect(placesAt(one, true)).toEqual(placesAt(other, true));
      expect(placesAt(one, false)).not.toEqual(placesAt(other, false));
    }
  });
});

describe('cosmetics on the stage', () => {
  const [set] = hubRules.cosmeticSets;
  const wearing = (kind, blow, time, reducedMotion = false) =>
    recorderOf(battleTimelineOf(battle(DUEL, [blow])), reducedMotion, {
      [kind]: `${set.id}_${kind}`,
    })(time);
  const motifsIn = (painted) => painted.filter(({ name }) => name.startsWith('motif/'));

  it('give a member its skin, from the sheet of skins', () => {
    const names = wearing('member', hit(30, 0, 1, 5), 10).map(({ name }) => name);
    expect(names.filter((name) => /mage$/.test(name))).toEqual([`skin/${set.id}/mage`]);
    expect(atlas.skins[`skin/${set.id}/mage`]).toBeDefined();
  });

  it('colour a thrown artifact, and no other weapon', () => {
    const tintOf = (itemId) =>
      wearing('artifact', hit(30, 0, 1, 5, { itemId }), 28).find(
        ({ name }) => name === `item/${itemId}`,
      ).tint;
    expect([tintOf('dagger'), tintOf('sling')]).toEqual([set.palette.main, undefined]);
  });

  it('burst from the squad’s hits alone, and keep still with reduced motion', () => {
    const motifsAt = (time, reducedMotion?) =>
      motifsIn(wearing('effect', hit(30, 0, 1, 5), time, reducedMotion));
    const placesAt = (time, reducedMotion) =>
      motifsAt(time, reducedMotion).map(({ x, y, radians }) => [x, y, radians]);
    expect(motifsAt(33)[0]).toMatchObject({ name: `motif/${set.motif}`, tint: set.palette.main });
    expect(atlas.effects[`motif/${set.motif}`]).toBeDefined();
    expect([motifsAt(29), motifsAt(60), motifsIn(wearing('effect', hit(30, 1, 0, 5), 33))]).toEqual(
      [[], [], []],
    );
    expect(placesAt(32, true)).toEqual(placesAt(36, true));
    expect(placesAt(32, false)).not.toEqual(placesAt(36, false));
  });

  it('are passed over when this version does not know them', () => {
    const timeline = battleTimelineOf(battle(DUEL, [hit(30, 0, 1, 5, { itemId: 'dagger' })]));
    const looks = { member: 'new_member', artifact: 'new_artifact', effect: 'new_effect' };
    expect([28, 33].map(recorderOf(timeline, false, looks))).toEqual(
      [28, 33].map(recorderOf(timeline)),
    );
  });
});

describe.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('the formation on a %s', (_, area) => {
  it.each([1, 3, 5, 10])(
    'has room for %i members with chimeras, against a boss and its brood',
    (members) => {
      const row = (index) => (index % 3 === 0 ? 'front' : 'back');
      const squad = Array.from({ length: members + 4 }, (_, index) =>
        unit(index, { row: row(index), kind: index < members ? 'member' : 'chimera' }),
      );
      const monsters = Array.from({ length: 8 }, (_, index) =>
        monster(squad.length + index, { row: row(index), tier: index === 0 ? 'boss' : 'plain' }),
      );
      const slots = formationOf([...squad, ...monsters], area);
      const boxes = slots.map(({ x, y, size }) => ({
        left: x - size / 2,
        right: x + size / 2,
        top: y - size / 2,
        bottom: y + size / 2 + LABEL_HEIGHT,
      }));
      const meet = (a, b) =>
        a.left + 1 < b.right &&
        b.left + 1 < a.right &&
        a.top + 1 < b.bottom &&
        b.top + 1 < a.bottom;

      expect(
        boxes.filter(
          ({ left, right, top, bottom }) =>
            left < 0 || top < 0 || right > area.width || bottom > area.height,
        ),
      ).toEqual([]);
      expect(
        boxes.filter((box, index) => boxes.slice(0, index).some((other) => meet(box, other))),
      ).toEqual([]);
      expect(Math.min(...slots.map(({ size }) => size))).toBeGreaterThanOrEqual(24);
      const xs = slots.map(({ x }) => x);
      expect(Math.max(...xs.slice(0, squad.length))).toBeLessThan(
        Math.min(...xs.slice(squad.length)),
      );
    },
  );
});

describe('a wall', () => {
  const timeline = battleTimelineOf(battle(DUEL, [hit(20, 0, 1, 30)]));
  const setup = {
    timeline,
    captions,
    element: 'fire',
    overtimeTick: 900,
    condensers: [],
    artifacts: [],
  };

  function paintedOn(boxes, time) {
    const painted = [];
    const drawSprite = (name, how) => painted.push({ name, ...how });
    const drawText = (text, how) => painted.push({ text, ...how });
    const paint = wallPainterOf(boxes.map((box) => ({ setup, box })));
    paint({ drawSprite, drawText, fill: (box) => painted.push(box) }, time);
    return painted;
  }

  it('keeps a battle within its tile, from the fighters’ entrance to long after the end', () => {
    const box = { x: 500, y: 300, width: 180, height: 110 };
    const painted = [-17, -14, 0, 15, 21, 5_000].flatMap((time) => paintedOn([box], time));
    expect(painted.length).toBeGreaterThan(10);
    expect(painted.filter(({ x, y }) => x < 500 || x > 680 || y < 300 || y > 410)).toEqual([]);
  });

  it('writes names on a few large tiles, and none on a small one or on many', () => {
    const large = { x: 0, y: 0, width: 700, height: 400 };
    const hasText = (boxes) => paintedOn(boxes, 21).some(({ text }) => text);
    expect(hasText(Array(4).fill(large))).toBe(true);
    expect(hasText(Array(5).fill(large))).toBe(false);
    expect(hasText([{ ...large, height: 150 }])).toBe(false);
  });
});

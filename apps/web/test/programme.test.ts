import { readFileSync } from 'node:fs';
import { BattlePicker } from '../src/home/battle-picker.js';
import { featuresOf } from '../src/home/features.js';
import { isWorthWaiting, nextShow } from '../src/live/programme.js';
import { runTimelineOf } from '../src/theatre/run-timeline.js';

const NOW = Date.parse('2031-03-12T12:00:00Z');
const run = (id, bot = false) => ({ id, chapter: 1, player: { name: id, bot } });
const playing = (id, { idleSeconds = 0, floor = 2, bot = false } = {}) => ({
  run: run(id, bot),
  floor,
  lastDrawAt: new Date(NOW - idleSeconds * 1000).toISOString(),
});
const guideOf = ({ recentRuns = [], ...lists }) => ({
  now: new Date(NOW).toISOString(),
  ...{ liveRaces: [], listedRaces: [], recentRaces: [], liveRuns: [], latestRecords: [] },
  recentRuns: { nodes: recentRuns },
  ...lists,
});

function evening(guide, turns, chance = 0) {
  const shown = [];
  while (shown.length < turns) shown.push(nextShow(guide, shown, chance));
  return shown.map(({ id }) => id).join(' ');
}

describe('TV', () => {
  it('puts on races, then people, then bots, and nobody who has walked away', () => {
    const liveRuns = [
      playing('bot', { bot: true }),
      playing('away', { idleSeconds: 300 }),
      playing('mira'),
    ];
    const guide = guideOf({ liveRaces: [{ id: 'race' }], liveRuns });
    expect(evening(guide, 6)).toBe('race mira bot race mira bot');
  });

  it('has another record after each live run', () => {
    const guide = guideOf({ liveRuns: [playing('live')], latestRecords: [run('a'), run('b')] });
    expect(evening(guide, 7)).toBe('live a live b live a live');
  });

  it('shows every recording before any again, from wherever chance begins', () => {
    const guide = guideOf({
      latestRecords: [run('a'), run('b')],
      recentRaces: [{ id: 'race' }],
      recentRuns: [run('a'), run('plain')],
    });
    expect(evening(guide, 5)).toBe('a b race plain a');
    expect(evening(guide, 5, 0.99)).toBe('race b a plain race');
    expect(nextShow(guideOf({}), [], 0)).toBeUndefined();
  });

  it('waits three minutes for a player in the shop, and not at all at an ending', () => {
    expect(isWorthWaiting({ ms: 176_000, expectsMore: true })).toBe(true);
    expect(isWorthWaiting({ ms: 184_000, expectsMore: true })).toBe(false);
    expect(isWorthWaiting({ ms: 8_000, expectsMore: false })).toBe(false);
  });
});

describe('the front page', () => {
  const fought = (floors) => ({
    battles: Array.from({ length: floors }, (_, index) => ({ state: { floor: index + 1 } })),
  });

  it('has an exhibition that the engine plays to its end', () => {
    const file = readFileSync(new URL('../src/home/exhibition.json', import.meta.url), 'utf8');
    const { illegalAction, battles } = runTimelineOf(JSON.parse(file));
    expect([illegalAction, battles.length]).toEqual([null, 10]);
  });

  it('plays each new live battle first, then recordings, and passes over what cannot be read', async () => {
    const floors = { live: 2, record: 4, exhibition: 1 };
    const picker = new BattlePicker(async (feature) => {
      if (feature?.id === 'gone') throw new Error('Not found.');
      return fought(floors[feature?.id ?? 'exhibition']);
    });
    const features = featuresOf(
      guideOf({
        liveRuns: [playing('gone'), playing('new', { floor: 1 }), playing('live')],
        latestRecords: [run('record')],
      }),
    );
    expect(features.map(({ id }) => id)).toEqual(['gone', 'live', 'record']);
    const picks = [];
    for (let turn = 0; turn < 7; turn++) {
      if (turn === 2) floors.live++;
      const { feature, scene } = await picker.next(features);
      picks.push(`${feature?.id ?? 'exhibition'} ${scene.state.floor}`);
    }
    expect(picks.join(', ')).toBe(
      'live 2, record 2, live 3, record 3, record 4, exhibition 1, live 3',
    );
  });
});

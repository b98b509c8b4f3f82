import { gzipSync } from 'node:zlib';
import { playRace } from '@chaosforge/bots';
import { REPLAY_BYTES_MAX, simulate } from '@chaosforge/replay';
import { fighterStateAt } from '@/battle/battle-timeline';
import { compare } from '@/theatre/comparison';
import { floorsOf, marksOf, stepped, stopsOf } from '@/theatre/landmarks';
import { battleTimeOf, queryOf, runTimelineOf, sceneAt, timeOf } from '@/theatre/run-timeline';
import { loadFile } from '@/theatre/sources';
import { aReplay } from './a-replay';

const replay = aReplay({ squad: ['knight', 'knight', 'ochler', 'mage', 'mage'] });
const runTimeline = runTimelineOf(replay);

function deepFreeze(value) {
  if (value && typeof value === 'object') Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

describe('a run’s timeline', () => {
  it('has at each scene the state that straight play gives', () => {
    for (const { at, played } of runTimeline.scenes
      .filter((_, index) => index % 7 === 0)
      .reverse()) {
      const { state } = simulate(replay, replay.actions.slice(0, played));
      expect({ ...sceneAt(runTimeline, at).state, rules: null }).toEqual({ ...state, rules: null });
    }
  });

  it('leaves a frozen replay as it was, however often it is played', () => {
    const text = JSON.stringify(replay);
    const frozen = deepFreeze(JSON.parse(text));
    const [first, second] = [runTimelineOf(frozen), runTimelineOf(frozen)];
    expect(marksOf(second)).toEqual(marksOf(first));
    expect(JSON.stringify(second.replay)).toBe(text);
  });

  it('steps to every hit, either way, and shows the HP that it left', () => {
    const stops = stopsOf(runTimeline).hit;
    const hits = runTimeline.battles.flatMap(({ timeline }) =>
      timeline.timedEvents.map(({ event }) => event).filter(({ type }) => type === 'hit'),
    );
    let time = 0;
    const seen = hits.map(({ target }) => {
      const scene = sceneAt(runTimeline, (time = stepped(stops, time, 1)));
      return fighterStateAt(scene.timeline.fighters[target], battleTimeOf(scene, time)).hp;
    });
    expect(hits.length).toBeGreaterThan(50);
    expect(seen).toEqual(hits.map(({ hp }) => hp));
    expect([stepped(stops, time, 1), stepped(stops, time, -1)]).toEqual([time, stops.at(-2)]);
  });

  it('names any moment in a link that comes back to it', () => {
    const { action, hit } = stopsOf(runTimeline);
    for (const time of [...action, ...hit]) {
      const linked = timeOf(runTimeline, queryOf(runTimeline, time));
      expect(linked - time).toBeGreaterThan(-1e-6);
      expect(linked - time).toBeLessThan(0.002);
    }
  });

  it.each(['', 'action=x', 'action=-1', 'action=1e9', 'action=0.5', 'tick=4'])(
    'finds no moment for "%s"',
    (query) => {
      expect(timeOf(runTimeline, new URLSearchParams(query))).toBeNull();
    },
  );

  it('marks its floors, bosses and breaks', () => {
    const marked = (kind) =>
      marksOf(runTimeline)
        .filter((mark) => mark.kind === kind)
        .map(({ at }) => sceneAt(runTimeline, at).state.floor);
    const floors = runTimeline.battles.map(({ state }) => state.floor);
    const breaks = runTimeline.battles.filter(({ timeline }) =>
      timeline.aftermath.some(({ type }) => type === 'break'),
    );
    expect(floorsOf(runTimeline).map(({ state }) => state.floor)).toEqual(floors);
    expect(marked('boss')).toEqual(floors.filter((floor) => floor % 5 === 0));
    expect(marked('broken')).toEqual(breaks.map(({ state }) => state.floor));
    expect(marked('boss').length * marked('broken').length).toBeGreaterThan(0);
  });

  it('plays up to an illegal action, and says which it was', () => {
    const cut = runTimelineOf({
      ...replay,
      actions: replay.actions.with(2, { type: 'sell', item: 9999 }),
    });
    expect([cut.illegalAction, cut.last.played]).toEqual([2, 2]);
  });
});

describe('a comparison', () => {
  it('finds the floor on which one run gave up', () => {
    const quitter = runTimelineOf({
      ...replay,
      actions: [...replay.actions.slice(0, runTimeline.battles[2].played + 1), { type: 'retreat' }],
    });
    const { rows, openedAt } = compare(quitter, runTimeline);
    expect(openedAt).toBe(3);
    expect(rows.slice(0, 4).map(({ gap }) => Math.sign(gap))).toEqual([0, 0, 0, -1]);
    expect(rows[3].results).toEqual([null, expect.objectContaining({ won: true })]);
    expect(compare(runTimeline, runTimeline).openedAt).toBeNull();
  });
});

describe('a file', () => {
  const text = JSON.stringify(replay);
  const changed = (ticket) =>
    JSON.stringify({ ...replay, ticket: { ...replay.ticket, ...ticket } });

  it.each([
    ['gzipped', gzipSync(text)],
    [
      'as UTF-16 with a BOM and CRLF',
      Buffer.from(`\ufeff${JSON.stringify(replay, null, 4).replaceAll('\n', '\r\n')}`, 'utf16le'),
    ],
  ])('plays the same when saved %s', async (_, bytes) => {
    expect((await loadFile(new Blob([bytes]))).runTimeline.replay).toEqual(replay);
  });

  it.each([
    ['EMPTY', ''],
    ['CUT_OFF', text.slice(0, 300)],
    ['NOT_A_REPLAY', 'GIF89a'],
    ['NEWER_FORMAT', '{"format":99}'],
    ['TOO_LARGE', ' '.repeat(REPLAY_BYTES_MAX + 2)],
    ['MALFORMED', changed({ squad: [] })],
    ['UNKNOWN_RULESET', changed({ ruleset: 999 })],
    ['BAD_TICKET', changed({ mode: 'ARENA' })],
  ])('is refused as %s', async (code, content) => {
    expect(await loadFile(new Blob([content]))).toMatchObject({ ok: false, code });
  });

  const loadChanged = (change, from = replay) =>
    loadFile(new Blob([JSON.stringify({ ...from, ...change })]));

  it('is refused with the place at which it is malformed', async () => {
    const actions = replay.actions.with(3, { type: 'sell', item: 'all' });
    expect(await loadChanged({ actions })).toEqual({
      ok: false,
      code: 'MALFORMED',
      path: 'actions[3].item',
    });
    const race = playRace({ chapter: 1, floors: 5, seed: 'a', policies: ['random', 'random'] });
    expect(await loadChanged({ commonSecret: undefined }, race.racers[0].replay)).toEqual({
      ok: false,
      code: 'MALFORMED',
      path: 'commonSecret',
    });
  });

  it.each([
    [null, {}],
    [
      { code: 'ILLEGAL_ACTION', index: 2, refusal: 'no-such-item' },
      { actions: replay.actions.with(2, { type: 'sell', item: 9999 }) },
    ],
    [
      { code: 'RESULT_MISMATCH', field: 'meritXp', stated: 7, real: replay.result.meritXp },
      { result: { ...replay.result, meritXp: 7 } },
    ],
    [{ code: 'UNFINISHED' }, { actions: replay.actions.slice(0, 3) }],
    [{ code: 'COMMITMENT_MISMATCH' }, { ticket: { ...replay.ticket, commitment: '0'.repeat(64) } }],
  ])('plays, with the fault %j', async (fault, change) => {
    expect(await loadChanged(change)).toMatchObject({ ok: true, fault });
  });
});

import { seasonOf } from '../src/calendar.js';
import {
  act,
  deedsOf,
  newHub,
  adjustRunRewards,
  overviewOf,
  settleRun,
  visit,
} from '../src/index.js';
import {
  after,
  aHub,
  at,
  DAY,
  earned,
  hubRules,
  NOON,
  refusalOf,
  rules,
  SECOND,
} from './support.js';

const MIDNIGHT = Date.parse('2026-11-19T00:00:00Z');
const MONDAY = Date.parse('2026-11-23T00:00:00Z');
const PLENTY = {
  runs: 99,
  floors: 99,
  kills: 99,
  elites: 99,
  bosses: 99,
  synergies: 99,
  clears: 99,
};

const shown = (hub, time) => overviewOf(at(time), visit(at(time), hub).hub);
const progress = ({ quests }) => quests.map((quest) => quest.progress === quest.goal);
const played = (hub, time = NOON, queuedAtMs = time) =>
  settleRun(at(time), hub, {
    ticket: { runId: 'r', mode: 'ARENA' },
    ...earned({ deeds: PLENTY }, queuedAtMs),
  }).hub;

describe('at midnight', () => {
  const claim = { type: 'claimQuest', id: 'daily_runs' };
  const hub = after(
    played(aHub()),
    { type: 'attend' },
    { type: 'rerollQuest', id: 'daily_floors' },
  );

  it('a second before, the day still stands', () => {
    const { dailyQuests, attendance } = shown(hub, MIDNIGHT - SECOND);
    expect(dailyQuests).toMatchObject({ rerollsLeft: 0, resetsAtMs: MIDNIGHT });
    expect(attendance).toMatchObject({ claimed: true, day: 0 });
    expect(act(at(MIDNIGHT - SECOND), hub, claim).hub.balances.GOLD).toBeGreaterThan(
      hub.balances.GOLD,
    );
  });

  it.each([0, SECOND])('%i ms after, the day is new and the week is not', (late) => {
    const { dailyQuests, weeklyQuests, attendance } = shown(hub, MIDNIGHT + late);
    expect(dailyQuests).toMatchObject({ rerollsLeft: 1, resetsAtMs: MIDNIGHT + DAY });
    expect(dailyQuests.quests.map((quest) => quest.progress)).toEqual([0, 0, 0]);
    expect(progress(weeklyQuests)).toEqual([true, true, true]);
    expect(attendance).toMatchObject({ claimed: false, day: 1 });
    expect(act(at(MIDNIGHT + late), hub, claim).ok).toBe(false);
  });

  it('a run submitted before and verified after counts for the week, and not the new day', () => {
    const late = played(aHub(), MIDNIGHT + SECOND, MIDNIGHT - SECOND);
    const { dailyQuests, weeklyQuests } = shown(late, MIDNIGHT + SECOND);
    expect([...progress(dailyQuests), ...progress(weeklyQuests)].map(Number).join('')).toBe(
      '000111',
    );
  });

  it('a server whose clock is behind does not bring yesterday back', () => {
    const today = act(at(MIDNIGHT + SECOND), hub, { type: 'attend' }).hub;
    expect(visit(at(MIDNIGHT - SECOND), today).hub.daily).toEqual(today.daily);
    expect(act(at(MIDNIGHT - SECOND), today, { type: 'attend' }).refusal).toBe('already-claimed');
  });
});

it('resets the week and turns the shop between the seconds either side of Monday', () => {
  const [before, later] = [-SECOND, SECOND].map((offset) => shown(played(aHub()), MONDAY + offset));
  expect([progress(before.weeklyQuests), progress(later.weeklyQuests)]).toEqual([
    [true, true, true],
    [false, false, false],
  ]);
  expect(before.shop).toEqual(shown(aHub(), NOON).shop);
  expect([before.shop.rotatesAtMs, before.weeklyQuests.resetsAtMs]).toEqual([MONDAY, MONDAY]);
  expect(later.shop.featured.id).not.toBe(before.shop.featured.id);
});

it('draws three different daily quests of six, worth 40 to 50 gold, and one reroll', () => {
  const seen = new Set();
  for (let day = 1; day <= 100; day++) {
    const context = at(NOON + day * DAY);
    const { hub } = visit(context, aHub());
    const reroll = { type: 'rerollQuest', id: hub.daily.quests[1] };
    const rerolled = act(context, hub, reroll).hub;
    expect(new Set([...hub.daily.quests, ...rerolled.daily.quests]).size).toBe(4);
    expect(act(context, rerolled, reroll).refusal).toBe('no-reroll-left');
    const { quests } = overviewOf(context, rerolled).dailyQuests;
    expect(Math.abs(quests.reduce((sum, { gold }) => sum + gold, 0) - 45)).toBeLessThanOrEqual(5);
    for (const { id } of quests) seen.add(id);
  }
  expect(seen.size).toBe(6);
});

it('sets three weekly quests of four for each season', () => {
  const ofWeek = (monday) => newHub(at(Date.parse(monday))).weekly.quests;
  expect(ofWeek('2026-10-05')).toEqual(ofWeek('2026-12-28'));
  expect(ofWeek('2027-01-03')).toEqual(ofWeek('2026-12-28'));
  expect(new Set([...ofWeek('2026-12-28'), ...ofWeek('2027-01-04')]).size).toBe(4);
});

it('counts seasons as the calendar does', () => {
  for (let quarter = 1; quarter < 560; quarter++) {
    const start = Date.UTC(1970, quarter * 3);
    expect([seasonOf(start - 1), seasonOf(start)]).toEqual([quarter - 1, quarter]);
  }
});

it.each([
  ['claimQuest', 'daily_runs'],
  ['claimAchievement', 'first_steps'],
])('%s pays only when complete, and only once', (type, id) => {
  expect(refusalOf(aHub(), { type, id })).toBe('not-complete');
  const hub = after(played(aHub()), { type, id });
  expect(hub.balances.GOLD).toBeGreaterThan(0);
  expect(refusalOf(hub, { type, id })).toBe('already-claimed');
});

it('does not reroll a claimed quest into a fourth', () => {
  const hub = after(played(aHub()), { type: 'claimQuest', id: 'daily_runs' });
  expect(refusalOf(hub, { type: 'rerollQuest', id: 'daily_runs' })).toBe('already-claimed');
});

it('has 20 achievements or more, some with a skin', () => {
  expect(hubRules.achievements.length).toBeGreaterThanOrEqual(20);
  const hub = after(aHub({ level: 30 }), { type: 'claimAchievement', id: 'marshal' });
  expect(hub.cosmetics).toEqual(['laurel_member']);
});

it('takes back the progress of a disqualified run', () => {
  const ruling = { cause: 'disqualify:r', sign: -1, ...earned({ deeds: PLENTY }) };
  const { hub } = adjustRunRewards(at(), played(aHub()), ruling);
  expect(shown(hub, NOON)).toEqual(shown(aHub(), NOON));
});

describe("a run's deeds", () => {
  const deeds = (mode, floorsWon, synergiesFound = ['volley'], common = undefined, lost = 0) =>
    deedsOf({
      ...{ rules, floorsWon, synergiesFound, reserve: 0, monsterMeritThousandths: 0 },
      ...{ members: [], stash: [] },
      outcomes: Array.from({ length: lost + floorsWon }, (_, floor) => ({ won: floor >= lost })),
      ticket: { mode, chapter: 1, common },
      ending: floorsWon === 10 ? 'victory' : 'fallen',
    });

  it('are what it beat', () => {
    const kills = rules.chapters[0].encounters.flat().length;
    const cleared = { runs: 1, floors: 10, kills, bosses: 2, synergies: 1, clears: 1 };
    expect(deeds('CAMPAIGN', 10)).toMatchObject({ ...cleared, campaignClears: 1, dailies: 0 });
    expect(deeds('ARENA', 4)).toMatchObject({ floors: 4, bosses: 0, clears: 0 });
  });

  it('leave out the floors that a racer lost', () => {
    const kills = rules.chapters[0].encounters.slice(2, 5).flat().length;
    expect(deeds('RACE', 3, [], { draws: 'race' }, 2)).toMatchObject({
      floors: 3,
      kills,
      bosses: 1,
    });
  });

  it('are none in Practice, or with fewer than three floors', () => {
    expect([deeds('PRACTICE', 10), deeds('ARENA', 2)]).toEqual([{}, {}]);
  });

  it('count the synergies of an open-book Daily', () => {
    expect(deeds('DAILY', 7, ['volley', 'alchemy'], { draws: 'tower' }).synergies).toBe(2);
  });

  it('tell no more of a Daily that shares its whole secret than its public result does', () => {
    expect(deeds('DAILY', 7, ['volley', 'alchemy'])).toEqual(deeds('DAILY', 7, []));
  });
});

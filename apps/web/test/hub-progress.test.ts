import { hubRules } from '@chaosforge/content';
import { MENU_ROOMS, msUntilStale, hasBegun, lockOn, nextStepOf } from '@/hub/progress';

const NOW = '2031-03-12T12:00:00Z';
const quests = (...list) => ({ quests: list, resetsAt: '2031-03-13T00:00:00Z' });
const done = { progress: 2, goal: 2, claimed: false };

function aHub({ vault = {}, ...change } = {}) {
  return {
    now: NOW,
    firstTrialDone: true,
    inTrial: false,
    meritXp: 0,
    sigils: 0,
    gold: 0,
    seals: [],
    battleSlots: 2,
    squad: [1],
    vault: { ochl: 13, paused: false, nextAt: null, ...vault },
    roster: [{ position: 'ochler' }],
    recruits: [
      { open: true, price: 10 },
      { open: false, price: 1 },
    ],
    attendance: { claimed: true },
    dailyQuests: quests(),
    weeklyQuests: quests(),
    achievements: [],
    events: [],
    unlocked: [],
    cosmetics: [],
    orbs: [],
    ...change,
  };
}

describe('what the hub suggests', () => {
  it.each([
    ['firstTrial', null],
    ['firstTrial', aHub({ firstTrialDone: false })],
    ['resume', aHub({ inTrial: true, vault: { paused: true } })],
    ['verdict', aHub({ firstTrialDone: false, vault: { paused: true } })],
    ['recruit', aHub({ vault: { ochl: 14 }, dailyQuests: quests(done) })],
    ['campaign', aHub({ vault: { ochl: 14 }, battleSlots: 1 })],
    ['quests', aHub({ weeklyQuests: quests(done), achievements: [done] })],
    [
      'achievements',
      aHub({ dailyQuests: quests({ ...done, claimed: true }), achievements: [done] }),
    ],
    ['gifts', aHub({ events: [{ claimed: false }] })],
    ['campaign', aHub({ seals: [9] })],
    ['arena', aHub({ vault: { ochl: 1 } })],
    ['arena', aHub({ roster: [{ id: 1, special: true }] })],
    ['depths', aHub({ seals: [10] })],
  ])('is %s (case %#)', (step, hub) => {
    expect(nextStepOf(hub, Array(10).fill({ fee: 2, retainer: 50 }))).toBe(step);
  });
});

describe('the rooms of the hub', () => {
  const lock = (hub, room) => lockOn(hub, room, hubRules.crafting.seal);

  it('show once a newcomer has finished the first trial, or has earned merit elsewhere', () => {
    expect(hasBegun(aHub({ firstTrialDone: false }))).toBe(false);
    expect(hasBegun(aHub({ firstTrialDone: false, meritXp: 1 }))).toBe(true);
    expect(MENU_ROOMS.filter((room) => !lock(aHub(), room))).toEqual(['roster', 'quests', 'gifts']);
  });

  it.each([
    ['achievements', 'achievement', { achievements: [done] }],
    ['sigils', 'sigil', { sigils: 1 }],
    ['sigils', 'sigil', { unlocked: ['free_merge'] }],
    ['forge', 'seal', { seals: [1] }],
    ['shop', 'gold', { gold: 1 }],
    ['shop', 'gold', { cosmetics: ['laurel_frame'] }],
    ['wardrobe', 'cosmetic', { cosmetics: ['laurel_frame'] }],
  ])('keep %s locked for want of a %s, until %j', (room, wanted, change) => {
    expect([lock(aHub(), room), lock(aHub(change), room)]).toEqual([wanted, null]);
  });

  it('name the first trial to a player who won a seal in the Arena without it', () => {
    const hub = aHub({ firstTrialDone: false, seals: [1] });
    expect([lock(hub, 'roster'), lock(hub, 'forge')]).toEqual(['firstTrial', 'firstTrial']);
  });
});

describe('an answer about the hub', () => {
  it('is asked for again after the next Ochl, or midnight, and soon while a job is awaited', () => {
    expect(msUntilStale(aHub({ vault: { nextAt: '2031-03-12T12:01:00Z' } }))).toBe(60_500);
    expect(msUntilStale(aHub())).toBe(12 * 3_600_000 + 500);
    expect(msUntilStale(aHub({ orbs: [{ pictureUrl: null }] }))).toBe(2_000);
    expect(msUntilStale(aHub({ vault: { paused: true } }))).toBe(2_000);
  });
});

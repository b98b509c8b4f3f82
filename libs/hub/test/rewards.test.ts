import { currentRuleset as rules } from '@chaosforge/content';
import { chapterUnlocked, rewardsOf } from '../src/index.js';

const NOTHING = { meritXp: 0, sigils: 0, ochl: 0, seals: [], ranked: false };

function rewards({ mode = 'ARENA', chapter = 2, floors = 10, firstClearOfDay = false, ...result }) {
  const ticket = { mode, chapter, floors };
  return rewardsOf(
    rules,
    ticket,
    { meritXp: 90, ochlRemaining: 0, cleared: false, ...result },
    { firstClearOfDay },
  );
}

const clear = { floorReached: 20, cleared: true };

it('pays a defeat one sigil a floor, and no seal', () => {
  const paid = { meritXp: 90, sigils: 13, ochl: 0, seals: [], ranked: true };
  expect(rewards({ floorReached: 13, firstClearOfDay: true })).toEqual(paid);
});

it.each(['ARENA', 'CAMPAIGN'])('pays a clear in %s two sigils a floor, and its seal', (mode) => {
  expect(rewards({ mode, ...clear })).toEqual({
    meritXp: 90,
    sigils: 40,
    ochl: 0,
    seals: [2],
    ranked: true,
  });
});

it('adds 5 sigils for the first clear of the day', () => {
  expect(rewards({ ...clear, firstClearOfDay: true }).sigils).toBe(45);
});

it('gives no seal for the Daily', () => {
  expect(rewards({ mode: 'DAILY', ...clear })).toMatchObject({ sigils: 40, seals: [] });
});

it('seals each chapter of a cleared chain', () => {
  const depths = { mode: 'DEPTHS', floors: 30, floorReached: 40, cleared: true };
  expect(rewards(depths)).toMatchObject({ sigils: 80, seals: [2, 3, 4] });
});

it('gives Practice nothing', () => {
  expect(rewards({ mode: 'PRACTICE', ...clear })).toEqual(NOTHING);
});

it('gives nothing for fewer than three floors won, however high they are', () => {
  for (const floorReached of [0, 91, 92]) {
    expect(rewards({ chapter: 10, floorReached })).toEqual(NOTHING);
  }
  expect(rewards({ chapter: 10, floorReached: 93 })).toMatchObject({ sigils: 93, ranked: true });
});

it('pays a trial shorter than a chapter, but keeps it off the boards', () => {
  const first = { mode: 'CAMPAIGN', chapter: 1, floors: 3, floorReached: 3 };
  expect(rewards(first)).toEqual({ meritXp: 90, sigils: 3, ochl: 0, seals: [], ranked: false });
});

it('opens chapter I to all, and each other to the seal of the one before', () => {
  const open = (seals) => [1, 2, 3, 4].filter((chapter) => chapterUnlocked(chapter, seals));
  expect([open([]), open([1]), open([1, 2])]).toEqual([[1], [1, 2], [1, 2, 3]]);
});

it('sends home what is left above the stipend, won or lost, and never lent Ochl', () => {
  const { stipend } = rules.chapters[1];
  const home = (mode, ochlRemaining) => rewards({ mode, floorReached: 0, ochlRemaining }).ochl;
  expect([stipend - 1, stipend, stipend + 7].map((left) => home('CAMPAIGN', left))).toEqual([
    0, 0, 7,
  ]);
  expect(['DEPTHS', 'ARENA', 'DAILY'].map((mode) => home(mode, stipend + 7))).toEqual([7, 0, 0]);
});

import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { idOf, SaveStorage } from '@/play/run/save-storage';
import { BrowserStorage } from '@/storage/browser-storage';
import { aTab, webStorageOn } from './a-run';

const DAY_MS = 86_400_000;
const poemOf = (storage) => storage.of(storage.player).read('forge.poem');

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

it('shows a player’s things to that player alone, and keeps the device’s for all', () => {
  const storage = aTab();
  storage.signedInAs('ann');
  storage.of('ann').write('forge.poem', 'Ash');
  storage.device.write('guide', '3');
  const seenBy = (id) => (storage.signedInAs(id), [poemOf(storage), storage.device.read('guide')]);
  expect(['bob', null, 'ann'].map(seenBy)).toEqual([
    [null, '3'],
    [null, '3'],
    ['Ash', '3'],
  ]);
});

it('gives what a visitor began to the player that they become', () => {
  const storage = aTab();
  storage.of(storage.player).write('run.one', 'save');
  storage.signedInAs('ann');
  expect([storage.of('ann').names(), storage.of('visitor').names()]).toEqual([['run.one'], []]);
});

it('leaves no trace of a player who is forgotten', () => {
  const [stored, session] = [new Map(), new Map()];
  const storage = aTab(stored, session);
  storage.signedInAs('ann');
  storage.of('ann').write('forge.poem', 'Ash');
  storage.tab.write('run', 'one');
  storage.forget('ann');
  expect([...stored, ...session]).toEqual([]);
});

it('erases the things of a player who has been away for thirty days, and no sooner', () => {
  const storage = aTab();
  const poemAfter = (days) => {
    storage.signedInAs('bob');
    jest.advanceTimersByTime(days * DAY_MS);
    storage.signedInAs('bob');
    storage.signedInAs('ann');
    return poemOf(storage);
  };
  storage.of('ann').write('forge.poem', 'Ash');
  expect([29, 29, 31].map(poemAfter)).toEqual(['Ash', 'Ash', null]);
});

it('lets another tab’s write take the place of one that found the storage full', () => {
  const stored = new Map([['chaosforge.guide', '1']]);
  const storage = withNoRoom(stored);
  storage.device.write('guide', '2');
  expect(storage.device.read('guide')).toBe('2');
  stored.set('chaosforge.guide', '3');
  expect(storage.device.read('guide')).toBe('3');
});

function withNoRoom(stored) {
  const full = Object.assign(webStorageOn(stored), {
    setItem() {
      throw new Error('QuotaExceededError');
    },
  });
  return new BrowserStorage(
    () => full,
    () => full,
  );
}

describe('what release 1 kept', () => {
  const file = new URL('../../../releases/1/browser.json', import.meta.url);
  const left = {
    ...JSON.parse(readFileSync(file, 'utf8')).localStorage,
    'chaosforge.forge.poem': 'Ash',
  };
  const { format, ...ranked } = JSON.parse(left['chaosforge.run.ranked']);
  const { playerId, runId } = ranked.ticket;

  it.each([null, 'bob', playerId])('opens for its own player only, after %s', (first) => {
    const stored = new Map(Object.entries(left));
    const storage = aTab(stored);
    storage.signedInAs(first);
    if (first !== playerId)
      expect([new SaveStorage(storage).runs(), poemOf(storage)]).toEqual([[], null]);

    storage.signedInAs(playerId);
    const saves = new SaveStorage(storage);
    expect(format).toBe(1);
    expect(saves.current.save).toMatchObject(ranked);
    expect(saves.runs().map(idOf).sort()).toEqual([runId, 'practice']);
    expect(poemOf(storage)).toBe('Ash');
    expect(Object.keys(left).filter((key) => stored.has(key))).toEqual([]);
  });

  it('stays where it is while there is no room to move it', () => {
    const stored = new Map(Object.entries(left));
    const storage = withNoRoom(stored);
    storage.signedInAs(playerId);
    expect(new SaveStorage(storage).current.save).toMatchObject(ranked);
    expect(stored.get('chaosforge.run.ranked')).toBe(left['chaosforge.run.ranked']);
  });

  it('does not replace a later save when an old page writes it again', () => {
    const stored = new Map(Object.entries(left));
    const storage = aTab(stored);
    storage.signedInAs(playerId);
    stored.set('chaosforge.run.ranked', JSON.stringify({ format, ...ranked, moves: [] }));
    storage.signedInAs(playerId);
    expect(new SaveStorage(storage).load(runId).save).toMatchObject(ranked);
  });
});

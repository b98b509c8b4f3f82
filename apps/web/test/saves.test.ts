import { drawKeys } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import { withKey, withMoves, withPending, withRedo, withUndo } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { decodeSave, encodeSave } from '@/play/run/save-format';
import { idOf, Shelf } from '@/play/run/shelf';
import { BrowserStorage } from '@/storage/browser-storage';
import { SECRET, TO_BACK, aRun, aShelf, aTab } from './a-run';

const KEY = 'chaosforge.player.ann.run.practice';
const FIGHT = { type: 'fight' } as const;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

describe('progress', () => {
  it('plays a group of moves all or not at all, and undoes it as one', () => {
    const start = aRun();
    expect(withMoves(start, [TO_BACK, { type: 'sell', item: 99 }])).toBe('no-such-item');
    const moved = withMoves(start, [TO_BACK, { type: 'sell', item: 1 }]);
    expect(withUndo(moved).state).toEqual(start.state);
    expect(withRedo(withUndo(moved))).toEqual(moved);
  });

  it('takes nothing back once a draw is asked for, or the run is over', () => {
    const asked = withPending(withMoves(aRun(), [TO_BACK]), FIGHT);
    expect(withUndo(asked)).toBe(asked);
    const over = withMoves(aRun(), [{ type: 'retreat' }]);
    expect(withUndo(over)).toBe(over);
  });
});

describe('a save', () => {
  it('restores the state, and the battle that the player has yet to see', () => {
    const asked = withPending(withMoves(aRun(), [TO_BACK]), FIGHT);
    const fought = withKey(asked, drawKeys(SECRET, [FIGHT])[1]);
    const { shelf, stored } = aShelf();
    const added = shelf.add(fought.save);
    expect(fought.save).toMatchObject({ actions: [TO_BACK, FIGHT], seen: false });
    expect(aShelf(stored).shelf.load('practice')).toEqual({ ...fought, save: added.save });
  });

  it('goes through each migration from its own format on', () => {
    const { save } = aRun();
    const migrations = [
      (older) => ({ ...older, seed: 'one' }),
      (older) => ({ ...older, seed: `${older.seed} two` }),
    ];
    const inFormat = (format: number) => JSON.stringify({ ...save, seed: 'kept', format });
    expect([1, 2, 3].map((format) => decodeSave(inFormat(format), migrations).seed)).toEqual([
      'one two',
      'kept two',
      'kept',
    ]);
  });

  const good = JSON.parse(encodeSave(aRun().save));
  it.each([
    ['cut off', JSON.stringify(good).slice(0, 90)],
    ['not an object', 'null'],
    ['short of a key', JSON.stringify({ ...good, actions: [FIGHT] })],
    ['holding an unknown action', JSON.stringify({ ...good, moves: [[{ type: 'cheat' }]] })],
    [
      'holding an illegal redo',
      JSON.stringify({ ...good, undone: [[{ type: 'sell', item: 99 }]] }),
    ],
    ['with no squad', JSON.stringify({ ...good, ticket: { ...good.ticket, squad: 7 } })],
  ])('is set aside whole when it is %s', (_, text) => {
    const { shelf, stored } = aShelf(new Map([[KEY, text]]));
    shelf.setDamagedAside();
    expect(shelf.load('practice')).toBeNull();
    expect(shelf.fault).toBe('damaged');
    expect(stored.get('chaosforge.player.ann.set-aside.practice')).toBe(text);
  });

  it.each([{ format: 99 }, { ticket: { ...good.ticket, ruleset: 99 } }])(
    'is left for the newer page that wrote it',
    (change) => {
      const text = JSON.stringify({ ...good, ...change });
      const { shelf, stored } = aShelf(new Map([[KEY, text]]));
      shelf.setDamagedAside();
      expect(() => shelf.add(aRun().save)).toThrow('cannot play');
      expect(shelf.fault).toBe('newer');
      expect(stored.get(KEY)).toBe(text);
    },
  );

  it('lasts for the page when storage is forbidden', () => {
    const forbidden = () => {
      throw new Error('SecurityError');
    };
    const shelf = new Shelf(new BrowserStorage(forbidden, forbidden));
    const run = shelf.add(aRun().save);
    shelf.enter(run);
    expect(shelf.isDurable('practice')).toBe(false);
    expect(new Shelf(shelf.storage).current).toEqual(run);
  });
});

describe('two tabs', () => {
  function twoTabs() {
    const { shelf, stored } = aShelf();
    const run = shelf.add(aRun().save);
    const other = new RunStore(new Shelf(aTab(stored)), run);
    return { stored, one: new RunStore(shelf, run), other, saved: () => aShelf(stored).shelf };
  }
  const SELL = { type: 'sell', item: 1 } as const;

  it('each play on from the other’s last move, once they have shown it', () => {
    const { one, other, saved } = twoTabs();
    one.play([TO_BACK]);
    expect(other.play([SELL])).toBe('outdated');
    expect(other.play([SELL])).toBeNull();
    expect(saved().load('practice').save.moves).toEqual([[TO_BACK], [SELL]]);
  });

  it('never put an older copy in place of a newer one', () => {
    const { one, other, saved } = twoTabs();
    one.play([TO_BACK]);
    other.shelf.replace(other.get());
    expect(other.shelf.add(aRun().save).save.moves).toEqual([[TO_BACK]]);
    expect(saved().load('practice').save.moves).toEqual([[TO_BACK]]);
  });

  it('mend a save that a tab with a late view of the storage wrote over', () => {
    const { stored, one, saved } = twoTabs();
    const early = stored.get(KEY);
    one.play([TO_BACK]);
    stored.set(KEY, early);
    one.pull();
    expect(saved().load('practice').save.moves).toEqual([[TO_BACK]]);
  });

  it('keep a Practice run each, up to three, and do not bring back one that has gone', () => {
    const { one, other, saved } = twoTabs();
    const start = (runId) => other.shelf.enter(other.shelf.add(aRun({ runId }).save));
    one.shelf.enter(one.get());
    jest.advanceTimersByTime(1);
    start('second');
    start('third');
    expect([one, other].map(({ shelf }) => idOf(shelf.current))).toEqual(['practice', 'third']);

    expect(idOf(other.shelf.nextToGo)).toBe('practice');
    start('fourth');
    expect([one.play([TO_BACK]), one.closure]).toEqual(['outdated', 'removed']);
    expect(saved().runs().map(idOf).sort()).toEqual(['fourth', 'second', 'third']);
  });
});

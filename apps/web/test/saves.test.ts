import { currentRuleset as rules } from '@chaosforge/content';
import { drawKeys, issuePracticeTicket, secretFromText } from '@chaosforge/replay';
import { jest } from '@jest/globals';
import { practiseFrom } from '@/play/launch';
import { restored, withKey, withMoves, withPending, withRedo, withUndo } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { decodeSave, encodeSave } from '@/play/run/save-format';
import { idOf, SaveStorage } from '@/play/run/save-storage';
import { BrowserStorage } from '@/storage/browser-storage';
import { SECRETS, TO_BACK, aRun, aSaveStorage, aTab } from './a-run';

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
    const fought = withKey(asked, drawKeys(SECRETS, [FIGHT])[1]);
    const { saves, stored } = aSaveStorage();
    const added = saves.add(fought.save);
    expect(fought.save).toMatchObject({ actions: [TO_BACK, FIGHT], seen: false });
    expect(aSaveStorage(stored).saves.load('practice')).toEqual({ ...fought, save: added.save });
  });

  it('of a day’s tower makes its keys from both secrets, after a reload too', () => {
    const secrets = { secret: SECRETS.secret, commonSecret: secretFromText('the day') };
    const { ticket } = issuePracticeTicket({ rules, chapter: 1, ...secrets });
    const { saves, stored } = aSaveStorage();
    const id = idOf(practiseFrom({ ticket, ...secrets, actions: [] }, saves));
    const reloaded = aSaveStorage(stored).saves;
    const store = new RunStore(reloaded, reloaded.load(id));
    store.play([FIGHT]);
    const { save } = store.get();
    expect(save.keys).toEqual(drawKeys({ ticket, ...secrets }, [FIGHT]));
    expect(restored({ ...save, commonSecret: null })).toBeNull();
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
    const { saves, stored } = aSaveStorage(new Map([[KEY, text]]));
    saves.setDamagedAside();
    expect(saves.load('practice')).toBeNull();
    expect(saves.fault).toBe('damaged');
    expect(stored.get('chaosforge.player.ann.set-aside.practice')).toBe(text);
  });

  it.each([{ format: 99 }, { ticket: { ...good.ticket, ruleset: 99 } }])(
    'is left for the newer page that wrote it',
    (change) => {
      const text = JSON.stringify({ ...good, ...change });
      const { saves, stored } = aSaveStorage(new Map([[KEY, text]]));
      saves.setDamagedAside();
      expect(() => saves.add(aRun().save)).toThrow('cannot play');
      expect(saves.fault).toBe('newer');
      expect(stored.get(KEY)).toBe(text);
    },
  );

  it('lasts for the page when storage is forbidden', () => {
    const forbidden = () => {
      throw new Error('SecurityError');
    };
    const saves = new SaveStorage(new BrowserStorage(forbidden, forbidden));
    const run = saves.add(aRun().save);
    saves.enter(run);
    expect(saves.isDurable('practice')).toBe(false);
    expect(new SaveStorage(saves.storage).current).toEqual(run);
  });
});

describe('two tabs', () => {
  function twoTabs() {
    const { saves, stored } = aSaveStorage();
    const run = saves.add(aRun().save);
    const other = new RunStore(new SaveStorage(aTab(stored)), run);
    return {
      stored,
      one: new RunStore(saves, run),
      other,
      saved: () => aSaveStorage(stored).saves,
    };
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
    other.saves.replace(other.get());
    expect(other.saves.add(aRun().save).save.moves).toEqual([[TO_BACK]]);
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
    const start = (runId) => other.saves.enter(other.saves.add(aRun({ runId }).save));
    one.saves.enter(one.get());
    jest.advanceTimersByTime(1);
    start('second');
    start('third');
    expect([one, other].map(({ saves }) => idOf(saves.current))).toEqual(['practice', 'third']);

    expect(idOf(other.saves.nextToEvict)).toBe('practice');
    start('fourth');
    expect([one.play([TO_BACK]), one.closeReason]).toEqual(['outdated', 'removed']);
    expect(saved().runs().map(idOf).sort()).toEqual(['fourth', 'second', 'third']);
  });
});

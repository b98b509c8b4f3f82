import { drawKeys } from '@chaosforge/replay';
import { withKey, withMoves, withPending, withRedo, withUndo } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { decodeSave, encodeSave } from '@/play/run/save-format';
import { Shelf } from '@/play/run/shelf';
import { SECRET, TO_BACK, aRun, aShelf } from './a-run';

const KEY = 'chaosforge.run.practice';
const FIGHT = { type: 'fight' } as const;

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
    const { shelf } = aShelf();
    shelf.save(fought.save);
    expect(fought.save).toMatchObject({ actions: [TO_BACK, FIGHT], seen: false });
    expect(shelf.load('practice')).toEqual(fought);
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
    ['cut off', JSON.stringify(good).slice(0, 90), 'damaged'],
    ['not an object', 'null', 'damaged'],
    ['short of a key', JSON.stringify({ ...good, actions: [FIGHT] }), 'damaged'],
    [
      'holding an unknown action',
      JSON.stringify({ ...good, moves: [[{ type: 'cheat' }]] }),
      'damaged',
    ],
    [
      'holding an illegal redo',
      JSON.stringify({ ...good, undone: [[{ type: 'sell', item: 99 }]] }),
      'damaged',
    ],
    ['with no squad', JSON.stringify({ ...good, ticket: { ...good.ticket, squad: 7 } }), 'damaged'],
    ['of a later format', JSON.stringify({ ...good, format: 99 }), 'newer'],
  ])('is set aside whole when it is %s', (_, text, fault) => {
    const { shelf, stored } = aShelf(new Map([[KEY, text]]));
    expect(shelf.load('practice')).toBeNull();
    expect(shelf.fault).toBe(fault);
    expect([...stored]).toEqual([[`${KEY}.set-aside`, text]]);
  });

  it('lasts for the page when storage is forbidden', () => {
    const shelf = new Shelf(() => {
      throw new Error('SecurityError');
    });
    shelf.save(aRun().save);
    expect(shelf.durable).toBe(false);
    expect(shelf.load('practice')).toEqual(aRun());
  });
});

describe('two tabs', () => {
  function twoTabs() {
    const { shelf } = aShelf();
    shelf.save(aRun().save);
    return { shelf, one: new RunStore(shelf, aRun()), other: new RunStore(shelf, aRun()) };
  }

  it('each play on from the other’s last move', () => {
    const { shelf, one, other } = twoTabs();
    one.update((now) => withMoves(now, [TO_BACK]));
    other.update((now) => withMoves(now, [{ type: 'sell', item: 1 }]));
    expect(shelf.load('practice').save.moves).toHaveLength(2);
  });

  it('do not write an old run over a new one', () => {
    const { shelf, one } = twoTabs();
    shelf.save(aRun({ commitment: 'another' }).save);
    one.update((now) => withMoves(now, [TO_BACK]));
    expect(one.displaced).toBe(true);
    expect(shelf.load('practice').save).toEqual(aRun({ commitment: 'another' }).save);
  });
});

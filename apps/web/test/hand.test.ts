import { currentRuleset as rules } from '@chaosforge/content';
import { kitsOf, newItem } from '@chaosforge/engine';
import { bestSpot, dropOf, heldIn, holdingOf, nudged, partnersOf } from '@/play/packing/hand';
import { figuresOf, itemContextOf } from '@/run-view/figures';
import { candidatesFor } from '@/run-view/workbench/inventory';
import { aRun } from './a-run';

const spec = (id: string) => rules.items.find((item) => item.id === id);
const selling = (id: string, change = {}) => ({
  ...aRun().state,
  offers: [{ spec: spec(id), tier: 1, locked: false }],
  ...change,
});
const OFFER = { offer: 0 };

describe('a held offer', () => {
  it('is turned to fit around a tap, unless the player has turned it', () => {
    const state = selling('storm_longbow');
    const bow = heldIn(state, OFFER);
    expect(bestSpot(state, bow, { turns: 0, turned: false }, 0, { x: 0, y: 3 })).toMatchObject({
      x: 0,
      y: 3,
      turns: 1,
      overlap: 0,
    });
    expect(bestSpot(state, bow, { turns: 0, turned: true }, 0, { x: 0, y: 3 })).toMatchObject({
      x: 0,
      y: 0,
      turns: 0,
      overlap: 3,
    });
  });

  it('is previewed against what it would replace, even when it is too dear', () => {
    const state = selling('plate_mail', { reserve: 0 });
    const aim = { at: 'spot', spot: { member: 0, x: 0, y: 0, turns: 0 } };
    const { ghost, preview } = holdingOf(state, { source: OFFER, aim }, heldIn(state, OFFER));
    expect(ghost.refused).toBe(true);
    expect(preview.stash.map((goods) => goods.spec.id)).toEqual(['short_sword']);
    expect(kitsOf(preview)[0].def).toBeGreaterThan(kitsOf(state)[0].def);
  });

  it('lights up what it would touch, and what it would merge with', () => {
    const state = selling('short_sword');
    const at = (x: number) =>
      holdingOf(
        state,
        { source: OFFER, aim: { at: 'spot', spot: { member: 0, x, y: 0, turns: 0 } } },
        heldIn(state, OFFER),
      );
    expect([0, 1, 2].map((x) => at(x).neighbours)).toEqual([[], [1], []]);
    expect(partnersOf(state, OFFER).map(({ uid }) => uid)).toEqual([1]);
  });
});

describe('a held item', () => {
  const { state } = aRun();
  const sword = heldIn(state, { uid: 1 });
  const spot = { member: 0, x: 0, y: 0, turns: 0 };

  it('adds nothing to the log when it is put back', () => {
    expect(dropOf(state, { source: { uid: 1 }, aim: { at: 'spot', spot } })).toEqual([]);
  });

  it('goes by arrow keys from the edge of one satchel into the next', () => {
    expect(nudged(state, sword, { ...spot, x: 3 }, { x: 1, y: 0 })).toMatchObject({
      member: 1,
      x: 0,
    });
    expect(nudged(state, sword, spot, { x: -1, y: 0 })).toMatchObject({ member: 2, x: 3 });
    expect(nudged(state, sword, spot, { x: 0, y: -1 })).toEqual(spot);
  });
});

it('gives a card for every item, with the ATK that it fights with', () => {
  const { state } = aRun({ chapter: 4 });
  const context = itemContextOf(state);
  const [piece] = kitsOf(state)[0].pieces;
  expect(figuresOf(context, piece.item, state.members[0]).atk).toBe(piece.atk);
  for (const item of rules.items) {
    const { damagePerSecond, hp } = figuresOf(context, newItem(0, item, 1, 0));
    expect([item.id, damagePerSecond > 0]).toEqual([item.id, !!(item.attack ?? item.chimera)]);
    expect([item.id, hp > 0]).toEqual([item.id, item.hp > 0 || !!item.chimera]);
  }
});

it('lists the workbench’s stock by what fits or by cost, and by socket', () => {
  const stash = rules.fittings.map((fitting, index) => ({
    uid: 100 + index,
    spec: fitting,
    tier: 1,
    paid: 0,
  }));
  const state = { ...aRun({ chapter: 3 }).state, stash };
  const list = (filter, sort) => candidatesFor(state, heldIn(state, { uid: 1 }), filter, sort);
  const misfits = list(null, 'fit').map(({ misfit }) => misfit !== null);
  expect(misfits.indexOf(true)).toBe(misfits.lastIndexOf(false) + 1);
  const costs = list(null, 'cost').map(({ cost }) => cost);
  expect(costs).toEqual(costs.toSorted((a, b) => a - b));
  expect(
    new Set(list({ socket: 'edge' }, 'fit').map(({ fitting }) => fitting.spec.socket)),
  ).toEqual(new Set(['edge']));
});

import { goodsOf, isItem, kitsOf, legalActionsOf, refusalOf, step } from '@chaosforge/engine';
import { playerViewOf, stateJsonSchema } from '@chaosforge/replay/view';
import { z } from 'zod';
import { playPractice, playRace, randomAction } from '../src/index.js';
import { botDice, createPolicy } from '../src/policies/index.js';

const states = [];
let replay;
beforeAll(() => {
  for (const [chapter, policy] of [
    [1, 'random'],
    [4, 'standard'],
    [10, 'standard'],
  ]) {
    const onStep = (before, { type }) => type.match(/fight|bless|reroll/) && states.push(before);
    replay = playPractice({ chapter, policy, seed: '3', onStep });
  }
  const rich = states.filter(({ phase }) => phase === 'shop').at(-1);
  const favours = { merges: 1, cells: 1, rows: 1, rerolls: 1 };
  states.push({ ...rich, reserve: 0 }, { ...rich, reserve: 99_999, favours });
});

const keyOf = (action) => JSON.stringify(action, ['type', ...Object.keys(action).sort()]);

describe('legal', () => {
  it('has only what the engine allows, each once', () => {
    for (const state of states) {
      const legal = legalActionsOf(state);
      expect(legal.filter((action) => refusalOf(state, action))).toEqual([]);
      expect(new Set(legal.map((action) => JSON.stringify(action))).size).toBe(legal.length);
    }
  });

  it('has every action without a place that the engine allows', () => {
    const dice = botDice('legal');
    const met = new Set();
    for (const state of states) {
      const listed = new Set(
        legalActionsOf(state)
          .filter(({ to }) => !to)
          .map(keyOf),
      );
      const tried = Array.from({ length: 300 }, () => randomAction(state, dice));
      const allowed = [
        ...tried,
        { type: 'fight' },
        { type: 'retreat' },
        { type: 'bless', choice: 2 },
      ].filter((action) => !action.to && action.type !== 'pack' && !refusalOf(state, action));
      expect(allowed.filter((action) => !listed.has(keyOf(action)))).toEqual([]);
      for (const { type } of allowed) met.add(type);
    }
    expect(met.size).toBeGreaterThanOrEqual(17);
  });

  it('has one free place for each offer and member that has one', () => {
    const members = states[0].members.map((member) => ({ ...member, satchel: [] }));
    const offers = states[0].offers.filter(Boolean);
    const state = { ...states[0], members, offers, stash: [], reserve: 999 };
    const places = legalActionsOf(state).filter(({ type, to }) => type === 'buy' && to);
    const wanted = state.offers.flatMap(({ spec }, offer) =>
      state.members.flatMap((owner, member) =>
        spec.positions.includes(owner.spec.id) ? [[offer, member]] : [],
      ),
    );

    expect(wanted).not.toEqual([]);
    expect(places.map(({ offer, to }) => [offer, to.member])).toEqual(wanted);
    for (const buy of places) expect(step(state, buy).state.stash).toEqual([]);
  });

  it('has no retreat in a race', () => {
    const policy = createPolicy('random', 'race');
    const types = new Set();
    const turn = (state) => {
      for (const { type } of legalActionsOf(state)) types.add(type);
      return policy.turn(state);
    };
    playRace({ chapter: 1, floors: 5, seed: 'race', policies: [{ ...policy, turn }, 'random'] });

    expect([types.has('fight'), types.has('retreat')]).toEqual([true, false]);
  });
});

describe('state', () => {
  it('is described by its JSON Schema', () => {
    const schema = z.fromJSONSchema(stateJsonSchema());
    const sent = states.map((state) => JSON.parse(JSON.stringify(playerViewOf(state))));

    for (const view of sent) expect(schema.safeParse(view).error).toBeUndefined();
    expect(schema.safeParse({ ...sent[0], offers: [{ id: 'sling' }] }).success).toBe(false);
  });

  it('holds no secret, key or commitment', () => {
    expect(replay.secret).toMatch(/^[0-9a-f]{32,}$/);
    expect(JSON.stringify(states.map(playerViewOf))).not.toMatch(/[0-9a-f]{32}/);
  });

  it('has the numbers that the battle and the shop go by', () => {
    for (const state of states.filter(({ phase }) => phase === 'shop')) {
      const view = playerViewOf(state);
      const rich = { ...state, reserve: 99_999, stashSlots: 99 };
      const costOf = (action) => rich.reserve - step(rich, action).state.reserve;
      const packed = view.members.flatMap(({ satchel }) => satchel);
      const working = packed.filter(({ durability }) => durability !== 0);

      expect(working.map(({ atk, upkeep }) => [atk, upkeep])).toEqual(
        kitsOf(state).flatMap(({ pieces }) => pieces.map(({ atk, upkeep }) => [atk, upkeep])),
      );
      expect(view.offers.map((ware) => ware?.price)).toEqual(
        state.offers.map((ware, offer) => (ware ? costOf({ type: 'buy', offer }) : undefined)),
      );
      expect([...packed, ...view.stash].map(({ uid, fittings }) => [uid, fittings.length])).toEqual(
        goodsOf(state).map((goods) => [goods.uid, isItem(goods) ? goods.fittings.length : 0]),
      );
    }
  });
});

import {
  GRID_HEIGHT,
  GRID_WIDTH,
  ROWS,
  TURNS,
  chance,
  entryAt,
  goodsOf,
  isDraw,
  isItem,
  pickOne,
  refusalOf,
  squadUpkeepOf,
} from '@chaosforge/engine';
import type { Action, Dice, RunState, Spot } from '@chaosforge/engine';
import { layOut, looseItemsOf, packAction, randomPlacer, shuffled } from '../play/packing.js';
import { packedItemsOf } from '../play/plans.js';
import { beginTurn, extend } from '../play/turn.js';
import type { Policy } from '../policy.js';

const TRIES_PER_TURN = 400;
/** The chance, after each legal move, that it stops shopping and fights. */
const FIGHT_PERCENT = 6;

/** Any action but a retreat, made of the numbers that the state holds. It may well be illegal. */
export function randomAction(state: RunState, dice: Dice): Action {
  const goods = goodsOf(state);
  const all = [...goods, ...goods.filter(isItem).flatMap(({ fittings }) => fittings)];
  const one = all.length > 0 ? pickOne(dice, all) : undefined;
  const item = one?.uid ?? 1;
  const anyOf = (list: typeof all): number => (list.length > 0 ? pickOne(dice, list).uid : 1);
  const other = anyOf(all);
  const twin = anyOf(all.filter(({ spec, uid }) => spec === one?.spec && uid !== item));
  const offer = dice.below(state.offers.length);
  const member = dice.below(state.members.length);
  const point = { x: dice.below(GRID_WIDTH), y: dice.below(GRID_HEIGHT) };
  const spot = (): Spot => ({
    member,
    x: dice.below(4),
    y: dice.below(4),
    turns: pickOne(dice, TURNS),
  });

  const makers: (() => Action)[] = [
    () => ({ type: 'buy', offer, to: spot() }),
    () => ({ type: 'buy', offer }),
    () => ({
      type: 'buyMerge',
      offer,
      into: anyOf(all.filter(({ spec }) => spec === state.offers[offer]?.spec)),
    }),
    () => ({ type: 'sell', item }),
    () => ({ type: 'lock', offer, locked: chance(dice, 50) }),
    () => ({ type: 'move', item, to: spot() }),
    () => ({ type: 'move', item }),
    () => {
      const owner = entryAt(state.members, member);
      const spare = state.stash
        .filter(isItem)
        .filter(({ spec }) => spec.positions.includes(owner.spec.id));
      const items = shuffled([...looseItemsOf(state, owner), ...spare], dice);
      return packAction(state, member, layOut(state, owner, items, randomPlacer(dice)));
    },
    () => ({ type: 'merge', item, into: twin }),
    () => ({ type: 'promote', item }),
    () => ({ type: 'fuse', item, into: other }),
    () => ({ type: 'repair', item }),
    () => ({ type: 'replace', item }),
    () => ({ type: 'undercharge', item, on: chance(dice, 30) }),
    () => ({ type: 'row', member, row: pickOne(dice, ROWS) }),
    () => ({ type: 'buyCell', member, ...point }),
    () => ({ type: 'addRow', member }),
    () => ({ type: 'attach', fitting: item, gear: other }),
    () => ({ type: 'detach', fitting: item }),
    () => ({ type: 'upgrade', fitting: item, copy: twin }),
    () => ({ type: 'mark', gear: item, mark: pickOne(dice, state.rules.workbench.marks) }),
    () => ({ type: 'reroll' }),
  ];
  return pickOne(dice, makers)();
}

/** Makes any legal move. It never retreats, which would exaggerate the other bots' lead. */
export function randomPolicy(dice: Dice): Policy {
  return {
    name: 'random',
    draft(rules, chapter) {
      const { pool, size } = entryAt(rules.chapters, chapter - 1).draft;
      return { squad: shuffled(pool, dice).slice(0, size) };
    },
    turn(state) {
      if (state.phase === 'blessing')
        return [{ type: 'bless', choice: dice.below(state.choices.length) }];
      let turn = beginTurn(state);
      for (let tries = 0; tries < TRIES_PER_TURN; tries++) {
        const action = randomAction(turn.state, dice);
        if (isDraw(action)) {
          if (!refusalOf(turn.state, action)) return [...turn.actions, action];
          continue;
        }
        const next = extend(turn, action);
        turn = next ?? turn;
        if (next && chance(dice, FIGHT_PERCENT)) break;
      }
      for (const { uid } of shuffled(packedItemsOf(turn.state), dice)) {
        if (squadUpkeepOf(turn.state) <= turn.state.reserve) break;
        turn = extend(turn, { type: 'undercharge', item: uid, on: true }) ?? turn;
      }
      return [...turn.actions, { type: 'fight' }];
    },
  };
}

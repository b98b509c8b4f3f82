import { isItem, type Action, type Dice, type Goods, type RunState } from '@chaosforge/engine';
import { SquadEvaluator } from '../evaluation/squad-evaluator.js';
import { ownKeys } from './battle-search.js';
import { packedItemsOf } from './plans.js';
import { isSafe } from './rehearsal.js';
import { beginTurn, extend, type Turn } from './turn.js';
import { wealthMeasureOf } from './wealth.js';

const KEYS = 12;

function salesOf(goods: Goods): Action[] {
  const parts = isItem(goods) ? [...goods.fittings, goods] : [goods];
  return parts.map(({ uid }) => ({ type: 'sell', item: uid }));
}

/**
 * Before the last fight, sells each item that rehearsal says the squad can win without, unless that
 * would leave less Ochl. What pays most for the strength that it takes away goes first.
 */
export function sellDown(state: RunState, dice: Dice): Turn {
  const evaluator = new SquadEvaluator(state);
  const wealthOf = wealthMeasureOf(state, evaluator);
  const keys = ownKeys(dice, KEYS);
  let turn = beginTurn(state);
  turn = extend(turn, ...state.stash.flatMap(salesOf)) ?? turn;
  if (!isSafe(state, keys)) return turn;

  const { strength } = evaluator.evaluate(state);
  const yieldOf = (sold: RunState): number =>
    (wealthOf(sold) - wealthOf(state)) / Math.max(1, strength - evaluator.evaluate(sold).strength);
  const plans = packedItemsOf(state)
    .map(salesOf)
    .flatMap((plan) => {
      const sold = extend(turn, ...plan);
      return sold ? { plan, yield: yieldOf(sold.state) } : [];
    })
    .sort((a, b) => b.yield - a.yield);
  for (const { plan } of plans) {
    const next = extend(turn, ...plan);
    if (!next || wealthOf(next.state) < wealthOf(turn.state)) continue;
    const payable = evaluator.evaluate(next.state).upkeep <= next.state.reserve;
    if (payable && isSafe(next.state, keys)) turn = next;
  }
  return turn;
}

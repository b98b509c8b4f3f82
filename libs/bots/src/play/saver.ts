import {
  buyPrice,
  floorsLeftOf,
  isBroken,
  kitsOf,
  priceOf,
  repairCostOf,
  rerollCostOf,
} from '@chaosforge/engine';
import type { Action, Dice, RunState } from '@chaosforge/engine';
import { BattleSearch, ownKeys } from './battle-search.js';
import { meanPayOf } from './income.js';
import { offerPlans, packedItemsOf, type Plan } from './plans.js';
import { isSafe, lastBattleOf } from './rehearsal.js';
import { Shopper, type ShoppingOptions } from './shopper.js';
import { bestOf, extend, type Turn } from './turn.js';
import { wealthMeasureOf } from './wealth.js';

/** What rehearsal says of the squad, and what the saver does about it. */
interface Outlook {
  /** How many floors' pay it would give to be twice as strong. */
  readonly strengthWorth: number;
  /** It rerolls while it can pay for that and for this many rare items. */
  readonly raresToReroll: number;
}

const OUTLOOKS = {
  /** The coming battle may be lost. */
  danger: { strengthWorth: 25, raresToReroll: 0.6 },
  /** This battle is safe, but the last one is not yet. */
  building: { strengthWorth: 4, raresToReroll: 2 },
  ready: { strengthWorth: 1, raresToReroll: Infinity },
  /** The coming battle is safe, and the last. */
  done: { strengthWorth: 0, raresToReroll: Infinity },
} satisfies Record<string, Outlook>;

const KEYS = 12;
/** With this few floors left, any purchase may be the last that is needed. */
const HOME_STRETCH = 3;
/** Upkeep is saved only while every rehearsal leaves this many thousandths of the squad's HP. */
const HP_TO_SPARE = 250;

/** An offer or a repair, and the ways to take it up. */
interface Purchase {
  readonly price: number;
  readonly plansOf: (state: RunState) => readonly Plan[];
}

interface Bargain {
  readonly turn: Turn;
  /** The gain, counted in Ochl, for each Ochl spent. */
  readonly yield: number;
}

/** One visit to the shop by a player who buys only the strength that rehearsal shows a need for. */
export class Saver {
  private readonly shopper: Shopper;
  private readonly keys: readonly string[];
  private readonly wealthOf: (state: RunState) => number;
  private readonly lastBattle: Pick<RunState, 'floor' | 'foes'>;
  private arranged = false;

  constructor(state: RunState, options: ShoppingOptions, dice: Dice) {
    this.shopper = new Shopper(state, options, dice);
    this.keys = ownKeys(dice, KEYS);
    this.wealthOf = wealthMeasureOf(state, this.shopper.evaluator);
    this.lastBattle = lastBattleOf(state, dice);
  }

  get turn(): Turn {
    return this.shopper.turn;
  }

  /** Shops, and says whether to reroll. If not, the squad is ready to fight. */
  visit(): 'reroll' | 'fight' {
    const { shopper } = this;
    shopper.prepare();
    if (floorsLeftOf(shopper.state) === 1) shopper.finish();
    const first = this.outlook();
    const before = shopper.turn;
    this.buy(first);
    shopper.finish();
    if (shopper.turn !== before) this.arranged = false;
    const outlook = shopper.turn === before ? first : this.outlook();
    if (this.wantsReroll(outlook)) return 'reroll';
    if (!this.arranged && outlook === OUTLOOKS.building) shopper.repack();
    shopper.settleUpkeep();
    if (outlook !== OUTLOOKS.danger) this.saveUpkeep();
    return 'fight';
  }

  /** A better packing is free, so it is looked for before any danger is believed. */
  private outlook(): Outlook {
    const { shopper, keys } = this;
    if (!isSafe(shopper.state, keys)) {
      if (this.arranged) return OUTLOOKS.danger;
      this.arranged = true;
      shopper.repack();
      new BattleSearch(shopper).tryPackings().tryRows();
      return this.outlook();
    }
    if (floorsLeftOf(shopper.state) === 1) return OUTLOOKS.done;
    const ready = isSafe({ ...shopper.state, ...this.lastBattle }, keys);
    return ready ? OUTLOOKS.ready : OUTLOOKS.building;
  }

  private purchases(): Purchase[] {
    const { state, context } = this.shopper;
    const offers = state.offers.flatMap((offer, place): Purchase | [] =>
      offer
        ? { price: priceOf(state, offer), plansOf: (now) => offerPlans(context, now, place) }
        : [],
    );
    const repairs = packedItemsOf(state)
      .filter(isBroken)
      .map((item): Purchase => ({
        price: repairCostOf(state, item),
        plansOf: () => [[{ type: 'repair', item: item.uid }]],
      }));
    return [...offers, ...repairs];
  }

  private bargainOf(purchase: Purchase, { strengthWorth }: Outlook): Bargain | null {
    const { state, evaluator } = this.shopper;
    if (purchase.price > state.reserve) return null;
    const doubling = strengthWorth * meanPayOf(state.rules, state.floor);
    const before = { strength: evaluator.evaluate(state).strength, wealth: this.wealthOf(state) };
    const bargains = purchase.plansOf(state).map((plan) => {
      const turn = extend(this.turn, ...plan);
      if (!turn) return null;
      const { strength, upkeep } = evaluator.evaluate(turn.state);
      if (upkeep > turn.state.reserve) return null;
      const loss = before.wealth - this.wealthOf(turn.state);
      const gain = (strength / before.strength - 1) * doubling - loss;
      return gain > 0 ? { turn, yield: gain / purchase.price } : null;
    });
    return bestOf(bargains, (bargain) => bargain.yield);
  }

  private buy(first: Outlook): void {
    const seen = this.turn;
    const ranked = this.purchases()
      .flatMap((purchase) => {
        const bargain = this.bargainOf(purchase, first);
        return bargain ? { purchase, bargain } : [];
      })
      .sort((a, b) => b.bargain.yield - a.bargain.yield);
    let outlook = first;
    for (const { purchase, bargain } of ranked) {
      const fresh = this.turn === seen ? bargain : this.bargainOf(purchase, outlook);
      if (!fresh) continue;
      this.shopper.turn = fresh.turn;
      const nearEnd = floorsLeftOf(fresh.turn.state) <= HOME_STRETCH;
      if (nearEnd || outlook === OUTLOOKS.danger) outlook = this.outlook();
    }
  }

  private wantsReroll({ raresToReroll }: Outlook): boolean {
    const { state, spare } = this.shopper;
    const cost = rerollCostOf(state);
    if (cost === 0) return this.shopper.wantsReroll();
    return spare >= cost + raresToReroll * buyPrice(state.rules, 'rare', 1, state.floor);
  }

  /** Undercharges all that costs upkeep, or else the dearest half or quarter, if that is safe. */
  private saveUpkeep(): void {
    const actions = kitsOf(this.turn.state)
      .flatMap(({ pieces }) => pieces.filter(({ upkeep }) => upkeep > 0))
      .sort((a, b) => b.upkeep - a.upkeep)
      .map(({ item }): Action => ({ type: 'undercharge', item: item.uid, on: true }));
    for (const share of [1, 1 / 2, 1 / 4]) {
      const turn = extend(this.turn, ...actions.slice(0, Math.ceil(actions.length * share)));
      if (!turn || !isSafe(turn.state, this.keys, HP_TO_SPARE)) continue;
      this.shopper.turn = turn;
      return;
    }
  }
}

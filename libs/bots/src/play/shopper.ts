import {
  buyPrice,
  cellCostOf,
  countCells,
  durabilityOf,
  floorsLeftOf,
  freeCellsOf,
  fusionOf,
  haloOf,
  isBroken,
  mergeRefusal,
  pointsOf,
  priceOf,
  promotionRefusal,
  rerollCostOf,
  sumOf,
} from '@chaosforge/engine';
import type { Action, Dice, Member, Point, RunState } from '@chaosforge/engine';
import { SquadEvaluator } from '../evaluation/squad-evaluator.js';
import { meanPayOf } from './income.js';
import { worthOf } from './links.js';
import { looseItemsOf, packAction, tryLayout } from './packing.js';
import { offerPlans, packedItemsOf, pairPlans, stashPlans } from './plans.js';
import type { PlanContext, Plan } from './plans.js';
import { beginTurn, bestOf, extend, type Turn } from './turn.js';

/** How widely a shopper searches, and how readily it spends. */
export interface ShoppingOptions {
  readonly merges: boolean;
  /** Whether it repairs whatever breaks, without asking what that gains. */
  readonly repairsAll: boolean;
  readonly repacksPerItem: number;
  /** How many ways it tries to repack each satchel before a fight. */
  readonly repacksPerFight: number;
  /** The least share of strength that a floor's pay must buy. */
  readonly thrift: number;
}

/** Twins fight better apart, so they are merged only once the satchels are this full. */
const CROWDED = 0.6;
/** Upkeep counts as a price over this many battles. */
const UPKEEP_BATTLES = 3;

/** Outward from the first four by four, keeping the satchel as square as can be. */
function nextCellOf({ cells }: Member): Point | null {
  return bestOf(pointsOf(haloOf(cells)), ({ x, y }) => -(Math.max(x, y) * 100 + y * 10 + x));
}

/** One visit to the shop, by rules of thumb. Each method adds to `turn`. */
export class Shopper {
  turn: Turn;
  readonly evaluator: SquadEvaluator;
  readonly context: PlanContext;

  constructor(
    state: RunState,
    private readonly options: ShoppingOptions,
    dice: Dice,
  ) {
    this.turn = beginTurn(state);
    this.evaluator = new SquadEvaluator(state);
    this.context = { ...options, rules: state.rules, threat: this.evaluator.threat, dice };
  }

  get state(): RunState {
    return this.turn.state;
  }

  /** The Ochl that the coming battle's upkeep does not need. */
  get spare(): number {
    return this.state.reserve - this.evaluator.evaluate(this.state).upkeep;
  }

  do(...actions: readonly Action[]): boolean {
    const next = extend(this.turn, ...actions);
    if (next) this.turn = next;
    return next !== null;
  }

  /** Carries out the plan that leaves the squad strongest, if that is `atLeast` times as strong. */
  choose(plans: readonly Plan[], atLeast: number): boolean {
    const strengthOf = ({ state }: Turn): number => this.evaluator.evaluate(state).strength;
    const best = bestOf(
      plans.map((plan) => extend(this.turn, ...plan)),
      strengthOf,
    );
    if (!best || strengthOf(best) <= strengthOf(this.turn) * atLeast) return false;
    this.turn = best;
    return true;
  }

  shop(): void {
    this.prepare();
    this.buyOffers();
    this.finish();
  }

  /** Makes the most of what the squad owns, before anything is bought. */
  prepare(): void {
    this.openCells();
    this.repair();
    this.combine();
    this.emptyStash();
  }

  /** Makes the most of what was bought. */
  finish(): void {
    this.combine();
    this.spendFreeMerges();
  }

  wantsReroll(): boolean {
    const { rules, floor } = this.state;
    const cost = rerollCostOf(this.state);
    return this.spare >= cost + buyPrice(rules, cost === 0 ? 'common' : 'rare', 1, floor);
  }

  repack(): void {
    for (const [index, member] of this.state.members.entries()) {
      const items = looseItemsOf(this.state, member);
      if (items.length < 2) continue;
      const plans = Array.from({ length: this.options.repacksPerFight }, () =>
        tryLayout(this.context, this.state, member, items, this.context.dice),
      )
        .filter((layout) => layout.length === member.satchel.length)
        .map((layout) => [packAction(this.state, index, layout)]);
      this.choose(plans, 1.005);
    }
  }

  /** Charges what the reserve can pay for, giving up the least valuable items first. */
  settleUpkeep(): void {
    const { rules } = this.state;
    const items = packedItemsOf(this.state).sort((a, b) => worthOf(rules, a) - worthOf(rules, b));
    for (const { uid } of items) {
      const before = this.spare;
      if (before >= 0) return;
      const kept = this.turn;
      this.do({ type: 'undercharge', item: uid, on: true });
      if (this.spare === before) this.turn = kept;
    }
  }

  private openCells(): void {
    const tightest = (): number =>
      bestOf(this.state.members.keys(), (index) => {
        const member = this.state.members[index];
        return member && nextCellOf(member)
          ? -countCells(freeCellsOf(member)) - countCells(member.cells) / 8
          : -Infinity;
      }) ?? 0;
    while (this.state.favours.rows > 0 && this.do({ type: 'addRow', member: tightest() }));
    for (;;) {
      const index = tightest();
      const member = this.state.members[index];
      const cell = member && nextCellOf(member);
      if (!cell) return;
      const cost = cellCostOf(this.state, member);
      const needed = freeCellsOf(member) === 0 && cost * 6 < this.spare;
      if ((cost > 0 && !needed) || !this.do({ type: 'buyCell', member: index, ...cell })) return;
    }
  }

  /** Repairs what has broken, and what is about to if there is Ochl for it. */
  private repair(): void {
    const { rules } = this.state;
    const items = packedItemsOf(this.state).sort((a, b) => worthOf(rules, b) - worthOf(rules, a));
    for (const item of items) {
      if (item.undercharged) this.do({ type: 'undercharge', item: item.uid, on: false });
      if (!this.options.repairsAll) continue;
      const failing = durabilityOf(item) === 1 && floorsLeftOf(this.state) > 4;
      if (isBroken(item) || failing) this.do({ type: 'repair', item: item.uid });
    }
  }

  private combine(): void {
    const fusions = (): Plan[] =>
      pairPlans(this.state, (one, other) =>
        one.spec.origin === 'oopart' && fusionOf(this.state.rules, one, other)
          ? { type: 'fuse', item: one.uid, into: other.uid }
          : null,
      );
    while (this.choose(fusions(), 0)) this.emptyStash();

    const merges = (): Plan[] =>
      pairPlans(this.state, (one, other) =>
        mergeRefusal(one, other) ? null : { type: 'merge', item: one.uid, into: other.uid },
      );
    while (this.options.merges && this.choose(merges(), this.isCrowded() ? 0.96 : 1));
  }

  private isCrowded(): boolean {
    const { members } = this.state;
    const free = sumOf(members, (member) => countCells(freeCellsOf(member)));
    const full = 1 - free / sumOf(members, ({ cells }) => countCells(cells));
    return full > CROWDED && (floorsLeftOf(this.state) > 1 || this.wantsReroll());
  }

  private spendFreeMerges(): void {
    const promotions = (): Plan[] =>
      packedItemsOf(this.state)
        .filter((item) => !promotionRefusal(item))
        .map(({ uid }) => [{ type: 'promote', item: uid }]);
    while (this.state.favours.merges > 0 && this.choose(promotions(), 1));
  }

  private emptyStash(): void {
    for (const goods of this.state.stash) {
      if (this.choose(stashPlans(this.context, this.state, goods), 1.002)) continue;
      const precious = goods.spec.kind === 'item' && goods.spec.origin === 'oopart';
      if (!precious || this.state.stash.length > 2) this.do({ type: 'sell', item: goods.uid });
    }
  }

  /** The best way to buy an offer, and the share of strength that it gains for each Ochl. */
  private bargainAt(place: number): { turn: Turn; yield: number } | null {
    const { state, evaluator } = this;
    const offer = state.offers[place];
    if (!offer || priceOf(state, offer) > state.reserve) return null;
    const before = evaluator.evaluate(state);
    const battles = Math.min(UPKEEP_BATTLES, floorsLeftOf(state));
    const bargains = offerPlans(this.context, state, place).map((plan) => {
      const turn = extend(this.turn, ...plan);
      if (!turn) return null;
      const { strength, upkeep } = evaluator.evaluate(turn.state);
      if (upkeep > turn.state.reserve) return null;
      const cost = priceOf(state, offer) + Math.max(0, upkeep - before.upkeep) * battles;
      return { turn, yield: (strength / before.strength - 1) / cost };
    });
    return bestOf(bargains, (bargain) => bargain.yield);
  }

  private buyOffers(): void {
    const { rules, floor, offers } = this.state;
    const least = this.options.thrift / meanPayOf(rules, floor);
    const ranked = offers
      .map((_, place) => ({ place, bargain: this.bargainAt(place) }))
      .sort((a, b) => (b.bargain?.yield ?? 0) - (a.bargain?.yield ?? 0));
    const seen = this.turn;
    for (const { place, bargain } of ranked) {
      if (!bargain || bargain.yield < least) return;
      const fresh = this.turn === seen ? bargain : this.bargainAt(place);
      if (fresh && fresh.yield >= least) this.turn = fresh.turn;
    }
  }
}

import {
  FLOORS_PER_CHAPTER,
  TICKS_PER_SECOND,
  countCells,
  entryAt,
  foeStatsOf,
  freeCellsOf,
  sumOf,
} from '@chaosforge/engine';
import type { Action, RunResult, RunState } from '@chaosforge/engine';
import { packedItemsOf } from '../play/plans.js';
import { countResult } from './best-of.js';
import { countOffers } from './shop-odds.js';
import { SCORE_STEP, count, type Tally } from './tally.js';

/** Follows one run, and adds what it sees to a tally. */
export class Observer {
  private readonly bought = new Set<number>();
  private last: RunState | null = null;
  /** The id in each place of each floor's shop, as it opened. */
  readonly openingShops: (string | undefined)[][] = [];
  beforeLastBoss: RunState | null = null;
  /** The state before the last fight, less any sales that came just before it. */
  beforeLastSales: RunState | null = null;

  constructor(private readonly tally: Tally) {}

  see(before: RunState, action: Action, after: RunState): void {
    if (before.phase === 'shop' && before.floorsWon === this.openingShops.length) {
      this.seeArrival(before);
    }
    if (action.type === 'buy') this.bought.add(before.nextUid);
    if (action.type === 'buyMerge') this.bought.add(action.into);
    if (action.type === 'merge' && this.bought.has(action.item)) this.bought.add(action.into);
    if (action.type === 'fight') this.seeFight(before, after);
    if (action.type !== 'sell' && !this.beforeLastBoss) this.beforeLastSales = after;
    this.last = after;
  }

  private seeArrival(state: RunState): void {
    const floor = entryAt(this.tally.floors, state.floorsWon);
    floor.reached++;
    floor.reserve += state.reserve;
    this.openingShops.push(state.offers.map((offer) => offer?.spec.id));
    countOffers(this.tally.offers, state);
  }

  private seeFight(before: RunState, after: RunState): void {
    const { rules, members, foes, floorsWon } = before;
    const floor = entryAt(this.tally.floors, floorsWon);
    const ticks = after.battleTicks - before.battleTicks;
    floor.cells += sumOf(members, ({ cells }) => countCells(cells));
    floor.filledCells += sumOf(members, (member) =>
      countCells(member.cells & ~freeCellsOf(member)),
    );
    count(this.tally.battleSeconds, Math.floor(ticks / TICKS_PER_SECOND));
    if (floorsWon === FLOORS_PER_CHAPTER - 1) this.beforeLastBoss = before;
    if (after.floorsWon === floorsWon) return;
    floor.won++;
    floor.ticks += ticks;
    floor.foeHp += sumOf(foes, (foe) => foeStatsOf(rules, foe, before.floor).hp);
  }

  finish(result: RunResult): void {
    const { cleared, score, meritXp } = result;
    const { tally, last } = this;
    const items = last ? packedItemsOf(last) : [];
    const idsOf = (list: typeof items): Set<string> => new Set(list.map(({ spec }) => spec.id));
    tally.runs++;
    countResult(tally.results, result);
    count(tally.scores, score - (score % SCORE_STEP));
    for (const { spec } of items) count(tally.rarities, spec.rarity);
    for (const id of idsOf(items)) count(tally.held, id);
    if (!cleared) return;
    tally.clears++;
    tally.meritOfClears += meritXp;
    for (const id of idsOf(items)) count(tally.heldInClears, id);
    for (const id of idsOf(items.filter(({ uid }) => this.bought.has(uid))))
      count(tally.boughtInClears, id);
    for (const id of new Set(last?.members.map(({ spec }) => spec.id)))
      count(tally.positionsInClears, id);
  }
}

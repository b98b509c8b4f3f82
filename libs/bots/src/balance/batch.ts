import {
  FLOORS_PER_CHAPTER,
  TICKS_PER_SECOND,
  countCells,
  entryAt,
  foeStatsOf,
  freeCellsOf,
  sumOf,
} from '@chaosforge/engine';
import type { Action, RunResult, RunState, Ruleset } from '@chaosforge/engine';
import { packedItemsOf } from '../play/plans.js';
import { botDice, type SimulatedPolicy } from '../policies/index.js';
import { playPractice } from '../practice.js';
import { gridCaseOf } from './grid-case.js';
import { SCORE_STEP, count, emptyTally, type Tally } from './tally.js';

/** One bot on one chapter, over a range of seeds. */
export interface Batch {
  readonly policy: SimulatedPolicy;
  readonly chapter: number;
  readonly firstSeed: number;
  readonly seeds: number;
  /** On this many of its first seeds, the last boss is also fought in three packings. */
  readonly gridSeeds: number;
}

/** Follows one run, and adds what it sees to a tally. */
class Observer {
  private readonly bought = new Set<number>();
  private floorsSeen = 0;
  private last: RunState | null = null;
  beforeLastBoss: RunState | null = null;

  constructor(private readonly tally: Tally) {}

  see(before: RunState, action: Action, after: RunState): void {
    if (before.phase === 'shop' && before.floorsWon === this.floorsSeen) {
      const floor = entryAt(this.tally.floors, this.floorsSeen++);
      floor.reached++;
      floor.reserve += before.reserve;
    }
    if (action.type === 'buy') this.bought.add(before.nextUid);
    if (action.type === 'buyMerge') this.bought.add(action.into);
    if (action.type === 'merge' && this.bought.has(action.item)) this.bought.add(action.into);
    if (action.type === 'fight') this.seeFight(before, after);
    this.last = after;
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

  finish({ cleared, score, meritXp }: RunResult): void {
    const { tally, last } = this;
    const items = last ? packedItemsOf(last) : [];
    const idsOf = (list: typeof items): Set<string> => new Set(list.map(({ spec }) => spec.id));
    tally.runs++;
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

/** Seed N is the Practice run that `chaosforge bot --seed N` plays. Practice has Arena's rules. */
export function playBatch(rules: Ruleset, batch: Batch): Tally {
  const { policy, chapter, firstSeed, seeds, gridSeeds } = batch;
  const tally = emptyTally();
  for (let index = 0; index < seeds; index++) {
    const seed = String(firstSeed + index);
    const observer = new Observer(tally);
    observer.finish(
      playPractice({ rules, chapter, policy, seed, onStep: observer.see.bind(observer) }).result,
    );
    if (index < gridSeeds && observer.beforeLastBoss) {
      const { expert, firstFit, random } = gridCaseOf(
        observer.beforeLastBoss,
        botDice(`grid:${seed}`),
      );
      count(tally.overFirstFit, expert - firstFit);
      count(tally.overRandom, expert - random);
    }
  }
  return tally;
}

/** A batch and its tally. */
export interface Study {
  readonly batch: Batch;
  readonly tally: Tally;
}

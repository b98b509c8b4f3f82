import { compareResults, hasRaces, type RunResult, type Ruleset } from '@chaosforge/engine';
import type { PolicySpec } from '../outside/spec.js';
import { botDice, type SimulatedPolicy } from '../policies/index.js';
import type { PolicyMaker } from '../policy.js';
import { playPractice, playPracticeAsync } from '../practice.js';
import { raceCaseOf } from '../race/gate.js';
import { gridCaseOf } from './grid-case.js';
import { Observer } from './observer.js';
import { sellOffCaseOf } from './sell-off-case.js';
import { addInto, count, emptyTally, type Tally } from './tally.js';

/** One bot on one chapter, over a range of seeds. */
export interface Batch {
  readonly policy: PolicySpec;
  readonly chapter: number;
  readonly firstSeed: number;
  readonly seeds: number;
  /** On this many of its first seeds, the last boss is also fought in three packings. */
  readonly gridSeeds: number;
  /** On this many of its first seeds, races are also played, if the ruleset has them. */
  readonly raceSeeds?: number;
}

type BuiltInBatch = Batch & { readonly policy: SimulatedPolicy };

/** A batch and its tally. */
export interface Study {
  readonly batch: Batch;
  readonly tally: Tally;
}

interface ObservedRun {
  readonly observer: Observer;
  readonly result: RunResult;
}

/** Each seed that these bots play is also played by `standard`, to compare the two runs. */
const RIVALS_OF_STANDARD: readonly SimulatedPolicy[] = ['expert', 'thrifty'];

function observedRun(rules: Ruleset, batch: BuiltInBatch, seed: string, tally: Tally): ObservedRun {
  const { chapter, policy } = batch;
  const observer = new Observer(tally);
  const onStep = observer.see.bind(observer);
  const { result } = playPractice({ rules, chapter, policy, seed, onStep });
  observer.finish(result);
  return { observer, result };
}

function countRivalry(
  rules: Ruleset,
  sums: Tally['againstStandard'],
  run: ObservedRun,
  standard: ObservedRun,
): void {
  if (compareResults(rules, run.result, standard.result) < 0) sums.outranks++;
  for (const [floor, shop] of run.observer.openingShops.entries()) {
    const theirs = standard.observer.openingShops[floor];
    if (!theirs) return;
    sums.places += shop.length;
    sums.samePlaces += shop.filter((id, place) => id === theirs[place]).length;
  }
}

/** Seed N is the Practice run that `chaosforge bot --seed N` plays. Practice has Arena's rules. */
export function playBatch(rules: Ruleset, batch: BuiltInBatch): Tally {
  const { policy, firstSeed, seeds, gridSeeds, raceSeeds = 0 } = batch;
  const tally = emptyTally();
  for (let index = 0; index < seeds; index++) {
    const seed = String(firstSeed + index);
    const run = observedRun(rules, batch, seed, tally);
    if (RIVALS_OF_STANDARD.includes(policy)) {
      const standard = observedRun(rules, { ...batch, policy: 'standard' }, seed, emptyTally());
      countRivalry(rules, tally.againstStandard, run, standard);
    }
    if (index < raceSeeds && hasRaces(rules)) {
      addInto(tally.races, raceCaseOf(rules, batch.chapter, firstSeed + index));
    }
    const { beforeLastBoss, beforeLastSales } = run.observer;
    if (!beforeLastBoss || !beforeLastSales) continue;
    if (index < gridSeeds) {
      const { expert, firstFit, random } = gridCaseOf(beforeLastBoss, botDice(`grid:${seed}`));
      count(tally.overFirstFit, expert - firstFit);
      count(tally.overRandom, expert - random);
    }
    if (policy === 'thrifty') {
      addInto(tally.sellOff, sellOffCaseOf(beforeLastSales, botDice(`sell-off:${seed}`)));
    }
  }
  return tally;
}

/** A batch of somebody's own policy. No gate is about it, so only its runs are tallied. */
export async function playOutsideBatch(
  rules: Ruleset,
  { chapter, firstSeed, seeds }: Batch,
  policy: PolicyMaker,
): Promise<Tally> {
  const tally = emptyTally();
  for (let index = 0; index < seeds; index++) {
    const observer = new Observer(tally);
    const onStep = observer.see.bind(observer);
    const seed = String(firstSeed + index);
    observer.finish((await playPracticeAsync({ rules, chapter, policy, seed, onStep })).result);
  }
  return tally;
}

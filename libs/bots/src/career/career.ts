import type { HubMode, Ruleset } from '@chaosforge/engine';
import { FLOORS_PER_CHAPTER, MODES, entryAt } from '@chaosforge/engine';
import { depthsOpen, depthsStartsOf, levelOf } from '@chaosforge/hub';
import type { Hub, Posting, Rulebook } from '@chaosforge/hub';
import { Commander, type PlayedTrial } from './commander.js';

const HOUR_MS = 3_600_000;
/** A Monday, so that weekly quests come in whole weeks. */
const FIRST_DAY_MS = Date.UTC(2027, 0, 4);
/** A steady player's day: a trial at noon, and two in the evening. */
const TRIAL_HOURS = [12, 19, 20];
const DAYS_BETWEEN_DEPTHS = 3;

export interface Careers {
  readonly firstSeed: number;
  readonly seeds: number;
  readonly days: number;
  /** This many of the first seeds play every day. The others stop at the last seal. */
  readonly wholeSeeds: number;
}

/** Sums over the trials of one chapter. */
export interface TrialTally {
  trials: number;
  clears: number;
  levels: number;
  members: number;
}

/** The totals of careers. They are all sums, so the order of adding makes no difference. */
export interface CareerTally {
  wholeCareers: number;
  /** By chapter, up to its first clear. */
  climbs: TrialTally[];
  depths: TrialTally;
  /** The rest is of whole careers. By day: Ochl that came to the vault, less fees and what was carried. */
  income: number[];
  broughtHome: number;
  fees: number;
  /** Gold from the sources that recur: attendance and quests. */
  steadyGold: number;
  lastLevels: number;
}

export function emptyCareerTally(rules: Ruleset, days: number): CareerTally {
  const trials = (): TrialTally => ({ trials: 0, clears: 0, levels: 0, members: 0 });
  return {
    wholeCareers: 0,
    climbs: rules.chapters.map(trials),
    depths: trials(),
    income: Array<number>(days).fill(0),
    broughtHome: 0,
    fees: 0,
    steadyGold: 0,
    lastLevels: 0,
  };
}

/** The first chapter not yet cleared. After the last, each in turn, and sometimes the Depths. */
function nextTrialOf(book: Rulebook, hub: Hub, day: number, turn: number): [HubMode, number] {
  if (!depthsOpen(book, hub.seals)) return ['CAMPAIGN', hub.seals.length + 1];
  if (turn > 0 || day % DAYS_BETWEEN_DEPTHS > 0) {
    return ['CAMPAIGN', ((day * TRIAL_HOURS.length + turn) % book.rules.chapters.length) + 1];
  }
  const starts = depthsStartsOf(book.rules);
  return ['DEPTHS', entryAt(starts, day % starts.length)];
}

function countTrial(tally: CareerTally, { ticket, result }: PlayedTrial, climbing: boolean): void {
  if (ticket.floors < FLOORS_PER_CHAPTER || !(climbing || MODES[ticket.mode].spansChapters)) return;
  const sums = climbing ? entryAt(tally.climbs, ticket.chapter - 1) : tally.depths;
  sums.trials++;
  sums.clears += Number(result.cleared);
  sums.levels += ticket.campaign?.level ?? 0;
  sums.members += ticket.squad.length;
}

function countPosting(tally: CareerTally, day: number, { cause, amounts }: Posting): void {
  const { OCHL = 0, GOLD = 0 } = amounts;
  const [kind] = cause.split(':');
  if (kind === 'attendance' || kind === 'quest') tally.steadyGold += GOLD;
  if (kind === 'run') tally.broughtHome += OCHL;
  if (kind === 'entry') tally.fees -= OCHL;
  if (kind === 'run' || kind === 'entry' || kind === 'idle') {
    tally.income[day] = entryAt(tally.income, day) + OCHL;
  }
}

function playCareer(book: Rulebook, seed: string, whole: boolean, tally: CareerTally): void {
  let day = 0;
  const commander = new Commander(book, seed, FIRST_DAY_MS, (posting) => {
    if (whole) countPosting(tally, day, posting);
  });
  for (; day < tally.income.length; day++) {
    for (const [turn, hour] of TRIAL_HOURS.entries()) {
      const climbing = !depthsOpen(book, commander.hub.seals);
      if (!climbing && !whole) return;
      commander.waitUntil(FIRST_DAY_MS + (day * 24 + hour) * HOUR_MS);
      const plan = nextTrialOf(book, commander.hub, day, turn);
      commander.claimAndBuy(...plan);
      const trial = commander.playTrial(...plan);
      if (trial) countTrial(tally, trial, climbing);
      commander.claimAndBuy(...plan);
    }
  }
  if (!whole) return;
  tally.wholeCareers++;
  tally.lastLevels += levelOf(book.rules, commander.hub.balances.MERIT);
}

export function playCareers(book: Rulebook, careers: Careers): CareerTally {
  const { firstSeed, seeds, days, wholeSeeds } = careers;
  const tally = emptyCareerTally(book.rules, days);
  for (let index = 0; index < seeds; index++) {
    playCareer(book, String(firstSeed + index), index < wholeSeeds, tally);
  }
  return tally;
}

import { sumOf } from '@chaosforge/engine';
import { levelOf, type Rulebook } from '@chaosforge/hub';
import type { Study } from '../balance/batch.js';
import { analyseEconomy, judgeEconomy, type EconomyReport } from '../balance/economy.js';
import type { Finding } from '../balance/evidence.js';
import { gateResultOf, type GateResult } from '../balance/gates.js';
import { ratio } from '../balance/tally.js';
import type { CareerTally, TrialTally } from './career.js';
import { stagesOf } from './purchases.js';

const CAMPAIGN_CLEARS_PERCENT = { min: 25, max: 70 };
const SUNK_PERCENT_MIN = 90;
const LEVEL_AFTER_TEN_CLEARS = { min: 13, max: 15 };
const DAILY_QUESTS_GOLD = { min: 40, max: 50 };
const FEATURED_SKIN_DAYS = { min: 14, max: 28 };

interface TrialsReport {
  readonly trials: number;
  readonly clearRate: number;
  readonly meanLevel: number;
  readonly meanSquad: number;
}

export interface HubReport extends EconomyReport {
  readonly days: number;
  readonly campaign: readonly (TrialsReport & { readonly chapter: number })[];
  readonly depths: TrialsReport;
  readonly meanLastLevel: number;
  readonly gates: readonly GateResult[];
}

function trialsReportOf({ trials, clears, levels, members }: TrialTally): TrialsReport {
  return {
    trials,
    clearRate: ratio(clears, trials),
    meanLevel: ratio(levels, trials),
    meanSquad: ratio(members, trials),
  };
}

function within(what: string, value: number, { min, max }: { min: number; max: number }): Finding {
  const shown = Number(value.toFixed(1));
  return { holds: value >= min && value <= max, text: `${what}: ${shown} (${min} to ${max})` };
}

/** Carried Ochl is counted on both sides: with the fees, and in what comes home. */
function sinks(tally: CareerTally, purchasesCost: number): Finding {
  const brought = Math.round(tally.broughtHome / tally.wholeCareers);
  const taken = Math.round(tally.fees / tally.wholeCareers) + purchasesCost;
  return {
    holds: taken * 100 >= brought * SUNK_PERCENT_MIN,
    text: `in ${tally.income.length} days trials bring home ${brought} Ochl; entries and all that is worth buying take ${taken} (${SUNK_PERCENT_MIN}% of it or more)`,
  };
}

function level({ rules }: Rulebook, arena: readonly Study[]): Finding {
  const merit = sumOf(arena, ({ tally }) => ratio(tally.meritOfClears, tally.clears));
  return within(
    'level after one clear of each chapter',
    levelOf(rules, merit),
    LEVEL_AFTER_TEN_CLEARS,
  );
}

function gold({ hubRules: { quests, shop } }: Rulebook, tally: CareerTally): Finding[] {
  const rewards = quests.daily.map((quest) => quest.gold).sort((a, b) => a - b);
  const total = (some: readonly number[]): number => sumOf(some, (reward) => reward);
  const aDay = tally.steadyGold / tally.wholeCareers / tally.income.length;
  return [
    within("the poorest day's quests", total(rewards.slice(0, quests.count)), DAILY_QUESTS_GOLD),
    within("the richest day's quests", total(rewards.slice(-quests.count)), DAILY_QUESTS_GOLD),
    within(
      'days of steady play for a featured skin',
      shop.featured.price / aDay,
      FEATURED_SKIN_DAYS,
    ),
  ];
}

/** `arena` holds `standard` on each chapter, where every run begins at fatigue 1. */
export function hubReportOf(
  book: Rulebook,
  tally: CareerTally,
  arena: readonly Study[],
): HubReport {
  const days = tally.income.length;
  const stages = stagesOf(book).filter(({ by }) => by <= days);
  const income = tally.income.map((sum) => sum / tally.wholeCareers);
  const economy = analyseEconomy({ income, stages }, 'hub');
  const campaign = tally.climbs.map((sums, index) => ({
    chapter: index + 1,
    ...trialsReportOf(sums),
  }));
  const clears = campaign.map(({ chapter, clearRate }) =>
    within(`chapter ${chapter}, percent cleared`, clearRate * 100, CAMPAIGN_CLEARS_PERCENT),
  );
  return {
    ...economy,
    days,
    campaign,
    depths: trialsReportOf(tally.depths),
    meanLastLevel: tally.lastLevels / tally.wholeCareers,
    gates: [
      ...judgeEconomy(economy),
      gateResultOf('Sinks', [
        sinks(
          tally,
          sumOf(stages, ({ cost }) => cost),
        ),
      ]),
      gateResultOf('Level', [level(book, arena)]),
      gateResultOf('Gold', gold(book, tally)),
      gateResultOf('Campaign', clears),
    ],
  };
}

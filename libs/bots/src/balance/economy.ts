import * as z from 'zod';
import { gateResultOf, type GateResult } from './gates.js';

const PERIODS_MAX = 100_000;

const economySchema = z.strictObject({
  /** What comes in, period by period. */
  income: z.array(z.number().nonnegative()).min(1).max(PERIODS_MAX),
  /** What is paid for, in order. Each is due by the end of period `by`, counting from 1. */
  stages: z
    .array(
      z.strictObject({
        name: z.string().min(1),
        cost: z.number().positive(),
        by: z.int().positive(),
      }),
    )
    .min(1),
});

export type Economy = z.infer<typeof economySchema>;

export function parseEconomy(
  json: unknown,
): { ok: true; economy: Economy } | { ok: false; message: string } {
  const parsed = economySchema.safeParse(json);
  if (parsed.success) return { ok: true, economy: parsed.data };
  const faults = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'the top level'}: ${message}`);
  return { ok: false, message: faults.join('; ') };
}

interface Profile {
  readonly period: string;
  readonly chiefFailure: 'cliff' | 'bottleneck';
  readonly cliffRatio: number;
  readonly cliffsMax: number;
  /** This many periods in a row with no stage reached are a dead stretch. */
  readonly deadPeriods: number;
  /** Whether what is left after a stage goes toward the next. */
  readonly saves: boolean;
}

export const PROFILES = {
  trial: {
    period: 'floor',
    chiefFailure: 'cliff',
    cliffRatio: 4,
    cliffsMax: 0,
    deadPeriods: 2,
    saves: false,
  },
  hub: {
    period: 'day',
    chiefFailure: 'bottleneck',
    cliffRatio: 2.5,
    cliffsMax: 2,
    deadPeriods: 7,
    saves: true,
  },
} as const satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;

export interface EconomyReport {
  readonly profile: ProfileName;
  readonly period: string;
  readonly chiefFailure: Profile['chiefFailure'];
  readonly stagesCleared: number;
  readonly stagesTotal: number;
  readonly bottlenecks: readonly { stage: string; by: number; reachedIn: number | null }[];
  /** From first to last. 1 is a doubling. */
  readonly growth: { readonly income: number; readonly cost: number };
  /** The growth of income less that of cost. */
  readonly inflation: number;
  readonly cliffs: readonly { stage: string; ratio: number }[];
  readonly deadStretches: readonly { from: number; to: number }[];
}

/** The period in which each stage is paid for, as far as the income goes. */
function periodsReached({ income, stages }: Economy, { saves }: Profile): number[] {
  const reached: number[] = [];
  let balance = 0;
  for (const [index, amount] of income.entries()) {
    balance += amount;
    for (
      let next = stages[reached.length];
      next && next.cost <= balance;
      next = stages[reached.length]
    ) {
      balance = saves ? balance - next.cost : 0;
      reached.push(index + 1);
    }
  }
  return reached;
}

function growthOf(series: readonly number[]): number {
  const first = series.find((value) => value > 0);
  return first ? (series.at(-1) ?? first) / first - 1 : 0;
}

export function analyseEconomy(economy: Economy, name: ProfileName): EconomyReport {
  const profile = PROFILES[name];
  const { income, stages } = economy;
  const reached = periodsReached(economy, profile);
  const growth = { income: growthOf(income), cost: growthOf(stages.map(({ cost }) => cost)) };
  // Time spent on a stage that is never reached is a dead stretch. Time after the last is not.
  const rewards = reached.length < stages.length ? [...reached, income.length + 1] : reached;
  return {
    profile: name,
    period: profile.period,
    chiefFailure: profile.chiefFailure,
    stagesCleared: reached.length,
    stagesTotal: stages.length,
    bottlenecks: stages
      .map(({ name: stage, by }, index) => ({ stage, by, reachedIn: reached[index] ?? null }))
      .filter(({ by, reachedIn }) => reachedIn === null || reachedIn > by),
    growth,
    inflation: growth.income - growth.cost,
    cliffs: stages
      .map(({ name: stage, cost }, index) => ({
        stage,
        ratio: cost / (stages[index - 1]?.cost ?? cost),
      }))
      .filter(({ ratio }) => ratio > profile.cliffRatio),
    deadStretches: rewards
      .map((period, index) => ({ from: (rewards[index - 1] ?? 0) + 1, to: period - 1 }))
      .filter(({ from, to }) => to - from + 1 >= profile.deadPeriods),
  };
}

/** The gates for an economy that is given as a file. */
export function judgeEconomy({ profile, bottlenecks, cliffs }: EconomyReport): GateResult[] {
  const { cliffsMax } = PROFILES[profile];
  const named = (list: readonly { stage: string }[]): string =>
    list.map(({ stage }) => stage).join(', ') || 'none';
  return [
    gateResultOf('No bottleneck', [
      { holds: bottlenecks.length === 0, text: `late stages: ${named(bottlenecks)}` },
    ]),
    gateResultOf('Few cliffs', [
      {
        holds: cliffs.length <= cliffsMax,
        text: `cliffs: ${named(cliffs)} (${cliffsMax} at most)`,
      },
    ]),
  ];
}

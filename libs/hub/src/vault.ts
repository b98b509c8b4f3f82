import { percentOf, sumOf } from '@chaosforge/engine';
import { posted, type Draft } from './draft.js';
import { levelOf } from './levels.js';
import { ochlersOf, talentPercentOf } from './roster.js';
import type { Hub, HubContext, Rulebook } from './state.js';

const HOUR_MS = 3_600_000;

export interface Vault {
  readonly ochl: number;
  readonly cap: number;
  readonly taxPercent: number;
  /** After tax. */
  readonly perHour: number;
  readonly paused: boolean;
  /** When the next Ochl comes, and the last. Null while none is coming. */
  readonly nextAtMs: number | null;
  readonly fullAtMs: number | null;
  readonly carryMax: number;
}

/** Income in whole numbers: each millisecond adds `perMs`, and each `perOchl` of that is one Ochl. */
interface IncomeRate extends Pick<Vault, 'cap' | 'taxPercent'> {
  readonly perMs: number;
  readonly perOchl: number;
}

/** All that a vault's cap and income depend on. */
type VaultOwner = Pick<Hub, 'roster'> & { readonly balances: Pick<Hub['balances'], 'MERIT'> };

function incomeRateOf({ rules, hubRules }: Rulebook, hub: VaultOwner): IncomeRate {
  const { cap, baseUnit, periodMs, taxPercentPerLevel } = hubRules.vault;
  const level = levelOf(rules, hub.balances.MERIT);
  const ochlers = ochlersOf(hub);
  const weightPercent = sumOf(ochlers, (ochler) => {
    const talent = talentPercentOf(hubRules, ochler);
    return ochler.special ? percentOf(talent, rules.rewards.specialOchlerPercent) : talent;
  });
  const taxPercent = (rules.levels.max - level) * taxPercentPerLevel;
  return {
    cap: cap.base + cap.perLevel * level + cap.perOchler * ochlers.length,
    taxPercent,
    perMs: baseUnit * weightPercent * (100 - taxPercent),
    perOchl: periodMs * 100 * 100,
  };
}

/**
 * Pays the idle income up to now. Whatever changes the rate, the cap or the balance must come after
 * this, and then it makes no difference how often it is done.
 */
export function withIdleIncome(context: HubContext, draft: Draft): Draft {
  const { settledAtMs, fraction } = draft.idle;
  if (context.nowMs <= settledAtMs) return draft;
  const { cap, perMs, perOchl } = incomeRateOf(context, draft);
  const room = Math.max(0, cap - draft.balances.OCHL);
  const elapsedMs = draft.away === null ? context.nowMs - settledAtMs : 0;
  const made = Math.min(room * perOchl, fraction + elapsedMs * perMs);
  const idle = { settledAtMs: context.nowMs, fraction: made % perOchl };
  return posted({ ...draft, idle }, `idle:${context.nowMs}`, { OCHL: Math.floor(made / perOchl) });
}

export function carryMaxOf({ rules, hubRules }: Rulebook, hub: Hub): number {
  const { base, perLevel } = hubRules.entry.carry;
  return hub.firstTrialDone ? base + perLevel * levelOf(rules, hub.balances.MERIT) : 0;
}

export function vaultGrowthOf(book: Rulebook, hub: VaultOwner): Pick<Vault, 'cap' | 'perHour'> {
  const { cap, perMs, perOchl } = incomeRateOf(book, hub);
  return { cap, perHour: (perMs * HOUR_MS) / perOchl };
}

export function vaultOf(book: Rulebook, hub: Hub): Vault {
  const { cap, taxPercent, perMs, perOchl } = incomeRateOf(book, hub);
  const ochl = hub.balances.OCHL;
  const paused = hub.away !== null;
  const timeOf = (count: number): number | null =>
    paused || ochl >= cap
      ? null
      : hub.idle.settledAtMs + Math.ceil((count * perOchl - hub.idle.fraction) / perMs);
  return {
    ochl,
    cap,
    taxPercent,
    perHour: vaultGrowthOf(book, hub).perHour,
    paused,
    nextAtMs: timeOf(1),
    fullAtMs: timeOf(cap - ochl),
    carryMax: carryMaxOf(book, hub),
  };
}

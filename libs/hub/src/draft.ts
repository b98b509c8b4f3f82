import { CURRENCIES, type Currency, type Hub } from './state.js';

export type HubRefusal =
  | 'not-enough-ochl'
  | 'not-enough-sigils'
  | 'not-enough-gold'
  | 'stale-serial'
  | 'first-trial-needed'
  | 'seal-needed'
  | 'chapter-locked'
  | 'no-such-chapter'
  | 'trial-under-way'
  | 'bad-squad'
  | 'squad-too-large'
  | 'bad-orbs'
  | 'bad-carry'
  | 'no-such-recruit'
  | 'no-such-member'
  | 'roster-full'
  | 'last-ochler'
  | 'not-promotable'
  | 'already-owned'
  | 'not-owned'
  | 'not-on-sale'
  | 'shop-closed'
  | 'no-such-goal'
  | 'not-complete'
  | 'already-claimed'
  | 'no-reroll-left'
  | 'bad-ward'
  | 'ward-too-weak'
  | 'poem-empty'
  | 'poem-too-long'
  | 'poem-unprintable'
  | 'orbs-full'
  | 'no-such-orb'
  | 'not-twins'
  | 'top-tier';

export type Amounts = Readonly<Partial<Record<Currency, number>>>;

/** What goes into the ledger. A cause is `kind:detail`, and never comes twice for one player. */
export interface Posting {
  readonly cause: string;
  readonly amounts: Amounts;
}

export interface RefusedStep {
  readonly ok: false;
  readonly refusal: HubRefusal;
}

export interface AcceptedStep {
  readonly ok: true;
  readonly hub: Hub;
  readonly postings: readonly Posting[];
}

export type HubStep = AcceptedStep | RefusedStep;

/** A hub in the middle of a step, with what the step has posted so far. */
export type Draft = Hub & Pick<AcceptedStep, 'postings'>;

export type Attempt = Draft | HubRefusal;

export function finished({ postings, ...hub }: Draft): AcceptedStep {
  return { ok: true, hub, postings };
}

export function refusedFor(refusal: HubRefusal): RefusedStep {
  return { ok: false, refusal };
}

/** The only way that a balance moves. */
export function posted(draft: Draft, cause: string, amounts: Amounts): Draft {
  if (Object.values(amounts).every((amount) => amount === 0)) return draft;
  const balances = { ...draft.balances };
  for (const currency of CURRENCIES) balances[currency] += amounts[currency] ?? 0;
  return { ...draft, balances, postings: [...draft.postings, { cause, amounts }] };
}

const SHORT_OF = {
  OCHL: 'not-enough-ochl',
  SIGILS: 'not-enough-sigils',
  GOLD: 'not-enough-gold',
} as const;

export function paid(
  draft: Draft,
  cause: string,
  currency: keyof typeof SHORT_OF,
  price: number,
): Attempt {
  if (price > 0 && price > draft.balances[currency]) return SHORT_OF[currency];
  return posted(draft, cause, { [currency]: -price });
}

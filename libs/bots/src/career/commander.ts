import { percentOf } from '@chaosforge/engine';
import type { Dice, Fatigue, HubMode, RunResult, Ticket } from '@chaosforge/engine';
import {
  act,
  deedsOf,
  enterTrial,
  entryFeeOf,
  newHub,
  orbFusionRefusal,
  overviewOf,
  recoverFatigue,
  rewardsOf,
  settleRun,
  visit,
} from '@chaosforge/hub';
import type {
  Hub,
  HubAction,
  HubContext,
  HubStep,
  Overview,
  Posting,
  RosterMember,
  Rulebook,
} from '@chaosforge/hub';
import { issueTicket, secretFromText } from '@chaosforge/replay';
import { botDice, createPolicy } from '../policies/index.js';
import { playTicket } from '../practice.js';
import { LINE_UP, purchasesOf, type Purchase } from './purchases.js';

/** Of what lies in the vault after the fee. The rest is left for recruits and orbs. */
const CARRY_PERCENT = 25;
const DAY_MS = 86_400_000;

export interface PlayedTrial {
  readonly ticket: Ticket;
  readonly result: RunResult;
}

/** A simulated player who uses the real hub rules, and fights as `standard`. */
export class Commander {
  hub: Hub;
  private readonly purchases: Purchase[];
  private readonly dice: Dice;
  private fatigue: Fatigue = {};
  private runs = 0;
  private lastClearDay = -1;

  constructor(
    private readonly book: Rulebook,
    private readonly seed: string,
    private nowMs: number,
    private readonly onPosting: (posting: Posting) => void,
  ) {
    this.hub = newHub({ ...book, nowMs });
    this.purchases = purchasesOf(book);
    this.dice = botDice(`career:${seed}`);
  }

  waitUntil(nowMs: number): void {
    this.fatigue = recoverFatigue(this.book.rules, this.fatigue, nowMs - this.nowMs);
    this.nowMs = nowMs;
    this.take(visit(this.context, this.hub));
  }

  /** Claims all rewards, and makes the next purchases while the entry fee stays affordable. */
  claimAndBuy(mode: HubMode, chapter: number): void {
    const { dailyQuests, weeklyQuests, achievements } = this.overview;
    this.try({ type: 'attend' });
    for (const { id } of [...dailyQuests.quests, ...weeklyQuests.quests]) {
      this.try({ type: 'claimQuest', id });
    }
    for (const { id } of achievements) this.try({ type: 'claimAchievement', id });
    for (const { id } of this.book.hubRules.unlocks) this.try({ type: 'unlock', id });
    while (this.purchases[0]) {
      const bought = act(this.context, this.hub, this.purchases[0].order(this.hub));
      if (!bought.ok) break;
      if (this.spareAfter(bought.hub, mode, chapter, this.squadOf(bought.hub, true)) < 0) break;
      this.take(bought);
      this.purchases.shift();
      this.fuseTwins();
    }
  }

  /** Plays a trial, unless the vault cannot pay for it. */
  playTrial(mode: HubMode, chapter: number): PlayedTrial | null {
    const { rules } = this.book;
    const runId = `${this.seed}:${++this.runs}`;
    const dear = this.squadOf(this.hub, true);
    const members =
      this.spareAfter(this.hub, mode, chapter, dear) < 0 ? this.squadOf(this.hub, false) : dear;
    const squad = members.map(({ id }) => id);
    const spare = this.spareAfter(this.hub, mode, chapter, members);
    const carry = Math.min(
      percentOf(Math.max(0, spare), CARRY_PERCENT),
      this.overview.vault.carryMax,
    );
    const orbs = this.hub.orbs.slice(-rules.campaign.orbsMax).map(({ id }) => id);
    const left = enterTrial(this.context, this.hub, { runId, mode, chapter, squad, orbs, carry });
    if (!left.ok) return null;
    this.take(left);

    const secret = secretFromText(runId);
    const { outfit } = left;
    const { fatigue } = this;
    const issued = issueTicket({
      rules,
      runId,
      playerId: 'bot',
      mode,
      chapter,
      outfit,
      fatigue,
      secret,
    });
    if (!issued.ok) throw new RangeError(issued.message);
    const { ticket } = issued;
    const policy = createPolicy('standard', runId);
    const { replay, state } = playTicket({ rules, ticket, secret, policy });
    const { result } = replay;

    const day = Math.floor(this.nowMs / DAY_MS);
    const earned = rewardsOf(rules, ticket, result, { firstClearOfDay: day > this.lastClearDay });
    const rewards = { ...earned, deeds: deedsOf(state) };
    this.take(settleRun(this.context, this.hub, { ticket, rewards, queuedAtMs: this.nowMs }));
    this.fatigue = state.fatigue;
    if (result.cleared) this.lastClearDay = day;
    return { ticket, result };
  }

  private get context(): HubContext {
    return { ...this.book, nowMs: this.nowMs, dice: this.dice };
  }

  private get overview(): Overview {
    return overviewOf(this.context, this.hub);
  }

  private spareAfter(hub: Hub, mode: HubMode, chapter: number, squad: RosterMember[]): number {
    const special = squad.some((member) => member.special);
    return hub.balances.OCHL - entryFeeOf(this.book, mode, chapter, squad.length, special);
  }

  /** As much of the line-up as the roster and the slots allow, with the best ochlers. */
  private squadOf(hub: Hub, withSpecial: boolean): RosterMember[] {
    const { roster, battleSlots } = overviewOf(this.context, hub);
    const bench = roster
      .filter(({ special }) => withSpecial || !special)
      .sort((a, b) => Number(b.special) - Number(a.special) || b.talentPercent - a.talentPercent);
    return LINE_UP.flatMap((wanted) => {
      const place = bench.findIndex(({ position }) => position === wanted);
      return place < 0 ? [] : bench.splice(place, 1);
    }).slice(0, battleSlots);
  }

  private fuseTwins(): void {
    const [into, orb] = this.hub.orbs.slice(-2);
    if (!into || !orb || orbFusionRefusal(this.book.hubRules, orb, into)) return;
    this.try({ type: 'fuse', orb: orb.id, into: into.id });
    this.fuseTwins();
  }

  private try(action: HubAction): void {
    this.take(act(this.context, this.hub, action));
  }

  private take(step: HubStep): void {
    if (!step.ok) return;
    this.hub = step.hub;
    step.postings.forEach(this.onPosting);
  }
}

import { Refusal, type RefusalCode } from '../refusals/index.js';
import { currentRulebook, type HubRefusal, type HubStep, type RefusedStep } from '@chaosforge/hub';

const { rules, hubRules } = currentRulebook;
const { poem, wardSide, orbsMax, tierMax } = hubRules.crafting;

const REFUSALS: Record<HubRefusal, readonly [RefusalCode, string]> = {
  'not-enough-ochl': ['NOT_ENOUGH_OCHL', 'Your vault does not hold enough Ochl for that.'],
  'not-enough-sigils': ['NOT_ENOUGH_SIGILS', 'You do not have enough sigils for that.'],
  'not-enough-gold': ['NOT_ENOUGH_GOLD', 'You do not have enough gold for that.'],
  'stale-serial': ['HUB_CHANGED', 'The serial is out of date: this may already have been done.'],
  'first-trial-needed': ['LOCKED', 'Play the first trial, in chapter 1 of the Campaign, first.'],
  'seal-needed': ['LOCKED', 'That needs the seal of a chapter that you have not cleared.'],
  'chapter-locked': [
    'CHAPTER_LOCKED',
    'A chapter needs the seal of the one before, and the Depths that of the last.',
  ],
  'no-such-chapter': [
    'BAD_USER_INPUT',
    `Chapters run from 1 to ${rules.chapters.length}, and the Depths take ${rules.campaign.depthsChapters} in a row.`,
  ],
  'trial-under-way': ['RUN_QUEUED', 'Your last trial is still waiting for its verdict.'],
  'bad-squad': ['BAD_USER_INPUT', 'A squad is one or more members of your roster, each once.'],
  'squad-too-large': ['BAD_USER_INPUT', 'The squad has more members than you have battle slots.'],
  'bad-orbs': [
    'BAD_USER_INPUT',
    `A trial takes at most ${rules.campaign.orbsMax} of your orbs, each once.`,
  ],
  'bad-carry': ['BAD_USER_INPUT', "The carry is a whole number from 0 to your vault's carryMax."],
  'no-such-recruit': ['BAD_USER_INPUT', "That recruit is not on offer: see the hub's recruits."],
  'no-such-member': ['NOT_FOUND', 'There is no such member in your roster.'],
  'roster-full': ['ROSTER_FULL', `A roster holds ${hubRules.roster.max}. Dismiss someone first.`],
  'last-ochler': ['LAST_OCHLER', 'Your last ochler has to stay an ochler, to fill the vault.'],
  'not-promotable': ['BAD_USER_INPUT', 'Only an ordinary ochler can be promoted.'],
  'already-owned': ['ALREADY_OWNED', 'You already own that.'],
  'not-owned': ['NOT_OWNED', 'You own nothing of that kind with that id.'],
  'not-on-sale': ['NOT_ON_SALE', 'That is not on sale.'],
  'shop-closed': ['SHOP_CLOSED', 'The gold shop is closed while you have a run in progress.'],
  'no-such-goal': ['NOT_FOUND', 'You have no such quest or achievement. It may have been reset.'],
  'not-complete': ['NOT_COMPLETE', 'That is not complete yet. Only verified runs count.'],
  'already-claimed': ['ALREADY_CLAIMED', 'You have already claimed that.'],
  'no-reroll-left': ['NO_REROLL_LEFT', "You have used today's reroll."],
  'bad-ward': [
    'BAD_USER_INPUT',
    `A ward is ${wardSide * wardSide} cells, each the id of a material or null.`,
  ],
  'ward-too-weak': ['BAD_USER_INPUT', 'The ward needs a larger connected group of one essence.'],
  'poem-empty': ['BAD_USER_INPUT', 'A ward is sealed with a poem, and this one is empty.'],
  'poem-too-long': [
    'BAD_USER_INPUT',
    `A poem has at most ${poem.charsMax} characters and ${poem.linesMax} lines.`,
  ],
  'poem-unprintable': ['BAD_USER_INPUT', 'A poem cannot hold control characters.'],
  'orbs-full': ['ORBS_FULL', `You can keep ${orbsMax} orbs. Fuse or release one first.`],
  'no-such-orb': ['NOT_FOUND', 'You have no such orb.'],
  'not-twins': ['BAD_USER_INPUT', 'Only two orbs of the same kind, tier and traits can be fused.'],
  'top-tier': ['BAD_USER_INPUT', `A crafted orb cannot rise above tier ${tierMax}.`],
};

export function refusalFor(reason: HubRefusal): Refusal {
  return new Refusal(...REFUSALS[reason], { reason });
}

export function assertAccepted<Step extends HubStep>(
  step: Step,
): asserts step is Exclude<Step, RefusedStep> {
  if (!step.ok) throw refusalFor(step.refusal);
}

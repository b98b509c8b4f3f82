import { currentRuleset as rules } from '@chaosforge/content';
import {
  ALL_MODES,
  FATIGUE_FRESH,
  FLOORS_PER_CHAPTER,
  MODES,
  POSITIONS,
  RACE_LENGTHS,
  SQUAD_SIZE_MAX,
  TIERS,
  chapterCountOf,
  entryAt,
  isHubMode,
  pickOne,
} from '@chaosforge/engine';
import type { Dice, Mode, Outfit } from '@chaosforge/engine';
import { depthsStartsOf } from '@chaosforge/hub';
import { issueTicket, secretFromText, type Replay } from '@chaosforge/replay';
import { botDice, createPolicy } from './policies/index.js';
import type { Policy } from './policy.js';
import { playTicket } from './practice.js';

/**
 * One of an endless, fixed series of honest runs. Any sixty in a row have every mode in every
 * chapter that it can start in. In one sixty of three the player is `random`, which tries
 * what no sensible player would. After `turnsMax` turns the player retreats.
 */
export function sampleRun(index: number, turnsMax = Infinity): Replay {
  const seed = `sample-${index}`;
  const dice = botDice(seed);
  const mode = entryAt(ALL_MODES, index % ALL_MODES.length);
  const turn = Math.floor(index / ALL_MODES.length);
  const starts = MODES[mode].spansChapters ? depthsStartsOf(rules).length : rules.chapters.length;
  const chapter = ((turn % rules.chapters.length) % starts) + 1;
  const wild = Math.floor(turn / rules.chapters.length) % 3 === 2;
  const player = createPolicy(wild ? 'random' : 'standard', seed);
  let turns = 0;
  const policy: Policy = {
    ...player,
    turn: (state) => (turns++ < turnsMax ? player.turn(state) : [{ type: 'retreat' }]),
  };

  const secret = secretFromText(seed);
  const commonSecret = MODES[mode].commonDraws && secretFromText(`common:${seed}`);
  const tired = pickOne(dice, entryAt(rules.chapters, chapter - 1).species);
  const issued = issueTicket({
    ...{ rules, runId: seed, playerId: 'sample', mode, chapter, secret, commonSecret },
    fatigue: MODES[mode].ranked ? { [tired.id]: dice.below(FATIGUE_FRESH) } : {},
    race: MODES[mode].refereed ? { id: seed, floors: pickOne(dice, RACE_LENGTHS) } : undefined,
    setup: MODES[mode].setByDay ? undefined : policy.draft(rules, chapter),
    outfit: isHubMode(mode) ? anyOutfit(mode, chapter, dice) : undefined,
  });
  if (!issued.ok) throw new Error(issued.message);
  return playTicket({ ticket: issued.ticket, secret, commonSecret, policy }).replay;
}

/** A random outfit that a commander of the top level could bring. */
function anyOutfit(mode: Mode, chapter: number, dice: Dice): Outfit {
  const { campaign, levels, items } = rules;
  const { draft, stipend } = entryAt(rules.chapters, chapter - 1);
  const positions = [...draft.usual, pickOne(dice, POSITIONS)].slice(0, SQUAD_SIZE_MAX);
  const orb = {
    base: pickOne(
      dice,
      items.filter(({ chimera }) => chimera),
    ).id,
    tier: pickOne(dice, TIERS),
    traits: [pickOne(dice, campaign.traits).id],
    bonusPercent: dice.below(campaign.poemBonusPercentMax + 1),
  };
  const special = dice.below(2) === 0 ? positions.indexOf('ochler') : -1;
  return {
    floors: FLOORS_PER_CHAPTER * chapterCountOf(rules, mode),
    squad: positions.map((position, place) => ({
      position,
      talent: 100 + dice.below(50),
      special: place === special,
    })),
    purse: stipend + dice.below(40),
    campaign: {
      level: levels.max,
      locked: [],
      blessing: pickOne(dice, [null, ...campaign.blessings]),
      orbs: positions.some((position) => rules.positions[position].summons) ? [orb] : [],
    },
  };
}

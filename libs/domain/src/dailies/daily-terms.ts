import { DAY_MS } from '@chaosforge/platform';
import { currentRuleset, rulesetOf } from '@chaosforge/content';
import { newSecret } from '@chaosforge/replay';
import { Not, type EntityManager } from 'typeorm';
import { dayAt } from '../boards/period.js';
import { assertRegistered, type Player } from '../players/player.entity.js';
import { badInput, Refusal } from '../refusals/index.js';
import type { RunTerms } from '../runs/run-starter.js';
import { Run } from '../runs/run.entity.js';
import { Daily } from './daily.entity.js';

export type DailyPlan = Pick<Daily, 'day' | 'ruleset' | 'chapter'>;

const SEAL_NEEDED = 1;

/** What a day's Daily will be when its first player starts it. The chapters take turns. */
export function planFor(time: Date): DailyPlan {
  const { key, startsAt } = dayAt(time);
  const chapter = ((startsAt.getTime() / DAY_MS) % currentRuleset.chapters.length) + 1;
  return { day: key, ruleset: currentRuleset.id, chapter };
}

/** Admits a player, whose lock the caller holds, to today's Daily. */
export async function dailyTerms(
  tx: EntityManager,
  player: Player,
  chapter: number,
  now: Date,
): Promise<RunTerms> {
  assertRegistered(player, 'play the Daily');
  if (!player.seals.includes(SEAL_NEEDED)) {
    throw new Refusal(
      'CHAPTER_LOCKED',
      `The Daily is locked until you clear chapter ${SEAL_NEEDED}.`,
    );
  }
  const { day, ruleset, secret, ...daily } = await lockDaily(tx, planFor(now));
  if (daily.publishedAt) throw new Refusal('DAILY_CLOSED', `The Daily of ${day} has ended.`);
  if (chapter !== daily.chapter) {
    throw badInput(`Today's Daily is in chapter ${daily.chapter}, not ${chapter}.`);
  }
  if (await tx.existsBy(Run, { day, playerId: player.id, status: Not('PLAYING') })) {
    throw new Refusal('DAILY_ALREADY_PLAYED', "You have had your one attempt at today's Daily.");
  }
  const rules = rulesetOf(ruleset);
  if (!rules) throw new Refusal('UNAVAILABLE', "This server is too old for today's Daily.");
  return { rules, secret, day, expiresAt: dayAt(now).endsAt };
}

/** The shared lock keeps the day from being published between this check and the commit. */
async function lockDaily(tx: EntityManager, plan: DailyPlan): Promise<Daily> {
  const row = { ...plan, secret: newSecret() };
  await tx.createQueryBuilder().insert().into(Daily).values(row).orIgnore().execute();
  return tx.findOneOrFail(Daily, { where: { day: plan.day }, lock: { mode: 'pessimistic_read' } });
}

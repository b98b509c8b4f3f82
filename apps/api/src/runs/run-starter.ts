import { randomUUID } from 'node:crypto';
import { outfitFor } from '@chaosforge/domain/hub';
import { badInput, found, Refusal } from '@chaosforge/domain/refusals';
import { Clock, later } from '@chaosforge/platform';
import { fatigueAt, lockPlayer, type Player } from '@chaosforge/domain/players';
import {
  IDLE_MS_MAX,
  lastKey,
  openRunIdOf,
  Run,
  RunLifeCycle,
  type DrawResult,
} from '@chaosforge/domain/runs';
import { currentRuleset } from '@chaosforge/content';
import type { Outfit, RankedMode, Ruleset } from '@chaosforge/engine';
import { chapterUnlocked } from '@chaosforge/hub';
import { issueTicket, newSecret } from '@chaosforge/replay';
import { Injectable } from '@nestjs/common';
import { type EntityManager } from 'typeorm';
import { dailyTerms } from '../daily/dailies.js';

export interface Start {
  mode: RankedMode;
  chapter: number;
  setup?: unknown;
}

/** What a mode decides about a new run. */
export interface Terms {
  rules: Ruleset;
  secret: string;
  expiresAt: Date;
  day: string | null;
  outfit?: Outfit;
}

@Injectable()
export class RunStarter {
  constructor(
    private readonly lifeCycle: RunLifeCycle,
    private readonly clock: Clock,
  ) {}

  async start(playerId: string, start: Start): Promise<DrawResult> {
    const { mode, chapter, setup } = start;
    const id = randomUUID();
    const run = await this.lifeCycle.transaction(async (tx, transitions) => {
      const player = found(await lockPlayer(tx, playerId), 'player');
      const now = this.clock.now();
      const { rules, secret, expiresAt, day, outfit } = await termsOf(tx, player, id, start, now);

      const issued = issueTicket({
        rules,
        runId: id,
        playerId,
        mode,
        chapter,
        setup: setup ?? undefined,
        outfit,
        looks: player.looks,
        fatigue: fatigueAt(rules, player, now),
        secret,
      });
      if (!issued.ok) throw badInput(issued.message, { reason: issued.code });
      await assertNoOpenRun(tx, playerId);

      const { ticket } = issued;
      await transitions.open({
        id,
        playerId,
        ruleset: ticket.ruleset,
        mode,
        chapter,
        day,
        sealed: day !== null,
        ticket,
        secret,
        actions: [],
        actionCount: 0,
        startedAt: now,
        expiresAt,
      });
      return tx.findOneByOrFail(Run, { id });
    });
    return { run, key: lastKey(run.secret, []) };
  }
}

async function termsOf(
  tx: EntityManager,
  player: Player,
  runId: string,
  { mode, chapter, setup }: Start,
  now: Date,
): Promise<Terms> {
  switch (mode) {
    case 'ARENA':
      return arenaTerms(player, chapter, now);
    case 'DAILY':
      return dailyTerms(tx, player, chapter, now);
    case 'CAMPAIGN':
    case 'DEPTHS': {
      // Before the fee, which the open run may be the reason for lacking.
      await assertNoOpenRun(tx, player.id);
      const outfit = await outfitFor(tx, player, { runId, mode, chapter, setup }, now);
      return { ...ownTerms(now), outfit };
    }
  }
}

function arenaTerms({ seals }: Player, chapter: number, now: Date): Terms {
  const rules = currentRuleset;
  if (chapter < 1 || chapter > rules.chapters.length) {
    throw badInput(`There is no chapter ${chapter}: they run from 1 to ${rules.chapters.length}.`);
  }
  if (!chapterUnlocked(chapter, seals)) {
    const message = `Chapter ${chapter} is locked until you clear chapter ${chapter - 1}.`;
    throw new Refusal('CHAPTER_LOCKED', message);
  }
  return ownTerms(now);
}

/** The terms of a run that shares its secret with no other. */
function ownTerms(now: Date): Terms {
  return {
    rules: currentRuleset,
    secret: newSecret(),
    expiresAt: later(now, IDLE_MS_MAX),
    day: null,
  };
}

async function assertNoOpenRun(tx: EntityManager, playerId: string): Promise<void> {
  const runId = await openRunIdOf(tx, playerId);
  if (runId === null) return;
  throw new Refusal('RUN_IN_PROGRESS', 'You have a run in progress. Finish or abandon it first.', {
    runId,
  });
}

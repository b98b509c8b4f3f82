import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { currentRuleset } from '@chaosforge/content';
import type { RankedMode, Ruleset, RunResult, Ticket } from '@chaosforge/engine';
import type { DataSource } from 'typeorm';
import {
  type Platform,
  Clock,
  later,
  loadConfig,
  type Config,
  withDatabase,
  rowOf,
  type Queryable,
} from '@chaosforge/platform';
import { enterRun } from './boards/entries.js';
import { sortKeysOf } from './boards/sort-key.js';
import { postToLedger } from './hub/ledger.js';
import type { AuditContext } from './moderation/audit.js';
import { Moderation } from './moderation/moderation.js';
import { lockPlayer, Player } from './players/player.entity.js';
import { RunLifeCycle } from './runs/life-cycle.js';
import { Run } from './runs/run.entity.js';
import { TABLES } from './database/tables.js';
import { BanReviews } from './moderation/ban-reviews.js';
import { RaceModeration } from './moderation/race-moderation.js';
import { RaceTransactions } from './races/race-transactions.js';

/* Fixtures for the tests and benchmarks of the platform, the API and the worker. */

export { append, EMPTY_LOG } from './runs/open-log.js';

/** A clock that moves only when told to. */
export class ManualClock extends Clock {
  private time: Date;

  constructor(time: string) {
    super();
    this.time = new Date(time);
  }

  override now(): Date {
    return this.time;
  }

  set(time: string | Date): void {
    this.time = new Date(time);
  }

  advance(ms: number): void {
    this.time = later(this.time, ms);
  }
}

export function testConfig(databaseUrl: string, env: Record<string, string> = {}): Config {
  return loadConfig({
    DATABASE_URL: databaseUrl,
    CHAOSFORGE_SIGNING_KEY: '5e'.repeat(32),
    CHAOSFORGE_PORT: '0',
    CHAOSFORGE_LOG_LEVEL: 'error',
    CHAOSFORGE_RATE_LIMIT: 'off',
    CHAOSFORGE_SWEEP_MS: '100',
    ...env,
  });
}

/** Fills an empty database from a release's `database.sql.gz`. */
export async function loadDump(url: string, dump: Buffer): Promise<void> {
  await withDatabase(url, TABLES, (database) => database.query(String(gunzipSync(dump))));
}

export const TEST_AUDIT_CONTEXT: AuditContext = {
  actorId: null,
  actorName: 'test',
  reason: 'A test needs it',
  at: new Date(0),
};

type Sanction = 'disqualify' | 'restore' | 'ban' | 'unban' | 'retry';

/** Moderation for the tests that do not care who acts, or why. */
export function testModeration({
  database,
  clock,
  changes,
  queue,
}: Platform): Record<Sanction, (id: string) => Promise<boolean | number>> {
  const lifeCycle = new RunLifeCycle(database, changes, queue);
  const races = new RaceTransactions(lifeCycle, clock, changes);
  const [ofRaces, reviews] = [new RaceModeration(races), new BanReviews(database, races)];
  const moderation = new Moderation(database, clock, changes, lifeCycle, ofRaces, reviews);
  const act = (name: Sanction) => (id: string) => moderation[name](id, TEST_AUDIT_CONTEXT);
  return {
    disqualify: act('disqualify'),
    restore: act('restore'),
    ban: act('ban'),
    unban: act('unban'),
    retry: act('retry'),
  };
}

/** Returns the new player's id. */
export async function insertPlayer(
  database: DataSource,
  overrides: Partial<Player> = {},
): Promise<string> {
  const id = randomUUID();
  const name = `Player-${id.slice(0, 13)}`;
  await database.manager.insert(Player, {
    id,
    name,
    nameKey: name,
    nameShape: name,
    bot: false,
    // After any test's clock, or a worker would take this guest for an abandoned one.
    createdAt: new Date('2100-01-01'),
    fatigueAt: new Date(0),
    ...overrides,
  });
  return id;
}

export interface MadeUpRun extends Partial<RunResult> {
  playerId: string;
  at: Date;
  chapter?: number;
  mode?: RankedMode;
  rules?: Ruleset;
}

/**
 * Ranks and pays a result that nobody played, for tests that need exact scores. It has no log, so
 * it is good for boards and for nothing else.
 */
export function insertRankedRun(database: DataSource, madeUp: MadeUpRun): Promise<Run> {
  const { playerId, at, chapter = 1, mode = 'ARENA', rules = currentRuleset, ...figures } = madeUp;
  const id = randomUUID();
  const result: RunResult = {
    score: 5_000,
    meritXp: 100,
    floorReached: 5,
    ochlRemaining: 0,
    cleared: false,
    battleTicks: 1_000,
    ...figures,
  };
  const ticket: Ticket = {
    runId: id,
    playerId,
    ruleset: rules.id,
    mode,
    chapter,
    floors: 10,
    squad: [{ position: 'ochler', talent: 100, special: false }],
    purse: 0,
    fatigue: {},
    commitment: '',
  };
  return database.transaction(async (tx) => {
    const player = await lockPlayer(tx, playerId);
    if (!player) throw new Error(`There is no player ${playerId}`);
    const { submission } = await rowOf<{ submission: number }>(
      tx,
      `SELECT nextval('run_submissions') AS submission`,
    );
    const rewards = {
      meritXp: result.meritXp,
      sigils: result.floorReached,
      ochl: 0,
      deeds: {},
      seals: [],
      ranked: true,
    };
    const run = tx.create(Run, {
      ...{ id, playerId, ruleset: rules.id, mode, chapter, ticket, secret: '', sealed: false },
      ...{ actions: [], actionCount: 0, startedAt: at, expiresAt: at, queuedAt: at, submission },
      ...{ status: 'VERIFIED', result, rewards, ...sortKeysOf(rules, result, submission) },
    });
    await tx.insert(Run, run);
    const amounts = { MERIT: rewards.meritXp, SIGILS: rewards.sigils };
    await postToLedger(tx, { playerId, cause: `run:${id}`, amounts, at });
    await enterRun(tx, player, run);
    return run;
  });
}

/** Asks until the answer is truthy, and gives it. It gives up before a test would time out. */
export async function eventually<T>(ask: () => Promise<T>): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 2_000; tries++) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`It never came true: ${ask.toString()}`);
}

/**
 * Ends the clock of a race's phase or lobby, as if its time had run out, and waits until an API has
 * acted on that. Moving a test's clock would not do: a jump in time counts as an outage.
 */
export async function runOutRaceClock(db: Queryable, raceId: string): Promise<void> {
  const { version } = await rowOf<{ version: number }>(
    db,
    `UPDATE races SET deadline = phase_started_at WHERE id = $1 AND deadline IS NOT NULL
     RETURNING version`,
    [raceId],
  );
  const movedOn = `SELECT version > $2 AND deadline IS DISTINCT FROM phase_started_at AS done
    FROM races WHERE id = $1`;
  await eventually(
    async () => (await rowOf<{ done: boolean }>(db, movedOn, [raceId, version])).done,
  );
}

/** Whether some session of this database waits for a lock. */
export async function isWaitingForALock(db: Queryable): Promise<boolean> {
  const { waiting } = await rowOf<{ waiting: boolean }>(
    db,
    `SELECT EXISTS (SELECT FROM pg_stat_activity
       WHERE datname = current_database() AND wait_event_type = 'Lock') AS waiting`,
  );
  return waiting;
}

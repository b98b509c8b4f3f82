import {
  Clock,
  finderById,
  HAS_REPLAY,
  later,
  rowOf,
  rowsOf,
  Run,
  SECOND_MS,
  spellingsOf,
} from '@chaosforge/backend';
import { currentRuleset } from '@chaosforge/content';
import type { Position } from '@chaosforge/engine';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { batchedBy, type Loader } from '../batched.js';
import { botFlagOf, type Scope } from './browse.args.js';
import type { ItemStat, ItemStats } from './browse.types.js';

/** Rates are those of the latest runs, so they follow the game as it is played now, at a fixed cost. */
export const SAMPLE_RUNS_MAX = 5_000;
const STATS_MS = 10 * SECOND_MS;

const CLEARED = `(result->'cleared')::boolean`;

// Each statement is planned with its values, so a filter that is not used costs nothing.
const IN_SCOPE = `FROM runs run JOIN players player ON player.id = run.player_id
  WHERE ${HAS_REPLAY} AND banned_at IS NULL AND ($1::smallint IS NULL OR chapter = $1)
    AND ($2::text IS NULL OR mode = $2) AND ($3::boolean IS NULL OR bot = $3)`;

export interface Search extends Scope {
  playerId: string | null;
  position: Position | null;
  item: string | null;
  cleared: boolean | null;
}

/** The runs that have a replay, less those of banned players. */
@Injectable()
export class Archive {
  readonly build: Loader<string, Pick<Run, 'id' | 'items'> | null>;
  private readonly stats = new Map<string, { stale: Date; counted: Promise<ItemStats> }>();

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {
    this.build = batchedBy(({ id }) => id, finderById(database, Run, ['id', 'items']));
  }

  /** Ids, newest first, from before a submission. */
  async find(search: Search, before: number, count: number): Promise<string[]> {
    const { playerId, position, item, cleared } = search;
    const rows = await rowsOf<{ id: string }>(
      this.database,
      `SELECT run.id ${IN_SCOPE} AND ($4::uuid IS NULL OR player_id = $4)
         AND ($5::text[] IS NULL OR lineup && $5) AND ($6::text[] IS NULL OR items @> $6)
         AND ($7::boolean IS NULL OR ${CLEARED} = $7) AND submission < $8
       ORDER BY submission DESC LIMIT $9`,
      [
        ...parametersOf(search),
        playerId,
        position && spellingsOf(position),
        item && [item],
        cleared,
        before,
        count,
      ],
    );
    return rows.map(({ id }) => id);
  }

  /** Counted at most once in ten seconds for each scope, of which there are few. */
  itemStats(scope: Scope): Promise<ItemStats> {
    const [key, now] = [JSON.stringify(parametersOf(scope)), this.clock.now()];
    const kept = this.stats.get(key);
    if (kept && kept.stale > now) return kept.counted;
    const counted = this.count(scope);
    this.stats.set(key, { stale: later(now, STATS_MS), counted });
    counted.catch(() => this.stats.delete(key));
    return counted;
  }

  private async count(scope: Scope): Promise<ItemStats> {
    type Tally = Pick<ItemStat, 'item' | 'picks' | 'clears'>;
    const { tallies, ...all } = await rowOf<{ runs: number; clears: number; tallies: Tally[] }>(
      this.database,
      `WITH sample AS (
         SELECT items, ${CLEARED} AS cleared ${IN_SCOPE} AND ruleset = $4 AND items <> '{}'
         ORDER BY submission DESC LIMIT $5),
       tally AS (
         SELECT item, count(*) AS picks, count(*) FILTER (WHERE cleared) AS clears
         FROM sample, unnest(items) item GROUP BY item)
       SELECT count(*) AS runs, count(*) FILTER (WHERE cleared) AS clears,
         (SELECT coalesce(json_agg(tally ORDER BY picks DESC, item), '[]') FROM tally) AS tallies
       FROM sample`,
      [...parametersOf(scope), currentRuleset.id, SAMPLE_RUNS_MAX],
    );
    const items = tallies.map((tally) => ({
      ...tally,
      pickRate: tally.picks / all.runs,
      clearRate: tally.clears / tally.picks,
    }));
    return { ...all, items };
  }
}

function parametersOf(scope: Scope): unknown[] {
  return [scope.chapter, scope.mode, botFlagOf(scope)];
}

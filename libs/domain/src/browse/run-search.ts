import { Clock, later, rowOf, rowsOf, SECOND_MS } from '@chaosforge/platform';
import { currentRuleset } from '@chaosforge/content';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { spellingsOf } from '../runs/compaction.js';
import { HAS_REPLAY } from '../runs/run.entity.js';
import { candidatesFor, type Search } from './candidates.js';
import { botFlagOf, type Scope } from './scope.js';

/** Rates are those of the latest runs, so they follow the game as it is played now, at a fixed cost. */
export const SAMPLE_RUNS_MAX = 5_000;
const STATS_MS = 10 * SECOND_MS;

/** No index knows whose player is a bot or banned, so these bound the runs that are looked at. */
const SEARCHED_RUNS_MAX = 2_000;
const SAMPLED_FROM_MAX = 2 * SAMPLE_RUNS_MAX;

const IN_LEAGUE = `(SELECT banned_at IS NULL AND bot = coalesce($4, bot) FROM players
  WHERE id = player_id)`;

interface ItemTally {
  item: string;
  picks: number;
  clears: number;
}

interface ItemStats {
  ruleset: number;
  runs: number;
  clears: number;
  items: (ItemTally & { pickRate: number; clearRate: number })[];
}

export interface FoundRuns {
  ids: string[];
  /** The submission at which a search gave up, with older runs left to look through. */
  stoppedAt?: number;
}

/** Searches the runs that have a replay, less those of banned players. */
@Injectable()
export class RunSearch {
  private readonly stats = new Map<string, { staleAt: Date; counted: Promise<ItemStats> }>();

  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Newest first, from before a submission. */
  async find(search: Search, before: number, count: number): Promise<FoundRuns> {
    const { chapter, mode, position, item, cleared } = search;
    const { sql, parameters, oldestCovered } = await candidatesFor(this.database, search, before);
    const rows = await rowsOf<{ id: string; submission: number; wanted: boolean; last: boolean }>(
      this.database,
      `SELECT * FROM (
         SELECT id, submission, row_number() OVER (ROWS CURRENT ROW) = ${SEARCHED_RUNS_MAX} AS last,
           ${HAS_REPLAY} AND chapter = coalesce($5, chapter) AND mode = coalesce($6, mode)
             AND (lineup && $7) IS NOT FALSE AND items @> $8
             AND cleared = coalesce($9, cleared) AND ruleset = coalesce($11, ruleset)
             AND ${IN_LEAGUE} AS wanted
         FROM (${sql} LIMIT ${SEARCHED_RUNS_MAX}) candidate
       ) seen WHERE wanted OR last LIMIT $10`,
      [
        ...parameters,
        botFlagOf(search),
        chapter,
        mode,
        position && spellingsOf(position),
        item ? [item] : [],
        cleared,
        count,
        search.ruleset,
      ],
    );
    const stoppedAt = rows.find(({ last }) => last)?.submission ?? (oldestCovered || undefined);
    return { ids: rows.flatMap(({ id, wanted }) => (wanted ? id : [])), stoppedAt };
  }

  /** Counted at most once in ten seconds for each scope, of which there are few. */
  itemStats(scope: Scope): Promise<ItemStats> {
    const key = JSON.stringify([scope.ruleset, scope.chapter, scope.mode, scope.league]);
    const now = this.clock.now();
    const cached = this.stats.get(key);
    if (cached && cached.staleAt > now) return cached.counted;
    const counted = this.count(scope);
    this.stats.set(key, { staleAt: later(now, STATS_MS), counted });
    counted.catch(() => this.stats.delete(key));
    return counted;
  }

  private async count(scope: Scope): Promise<ItemStats> {
    const ruleset = scope.ruleset ?? currentRuleset.id;
    const { sql, parameters } = await candidatesFor(
      this.database,
      { ...scope, ruleset },
      Number.MAX_SAFE_INTEGER,
    );
    const { tallies, ...all } = await rowOf<{ runs: number; clears: number; tallies: ItemTally[] }>(
      this.database,
      `WITH sample AS (
         SELECT items, cleared FROM (${sql} LIMIT ${SAMPLED_FROM_MAX}) candidate
         WHERE ruleset = $5 AND race_id IS NULL AND items <> '{}' AND ${IN_LEAGUE}
         LIMIT ${SAMPLE_RUNS_MAX}),
       tally AS (
         SELECT item, count(*) AS picks, count(*) FILTER (WHERE cleared) AS clears
         FROM sample, unnest(items) item GROUP BY item)
       SELECT count(*) AS runs, count(*) FILTER (WHERE cleared) AS clears,
         (SELECT coalesce(json_agg(tally ORDER BY picks DESC, item), '[]') FROM tally) AS tallies
       FROM sample`,
      [...parameters, botFlagOf(scope), ruleset],
    );
    const items = tallies.map((tally) => ({
      ...tally,
      pickRate: tally.picks / all.runs,
      clearRate: tally.clears / tally.picks,
    }));
    return { ruleset, ...all, items };
  }
}

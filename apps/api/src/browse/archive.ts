import { Clock, finderById, later, rowOf, rowsOf, SECOND_MS } from '@chaosforge/platform';
import { HAS_REPLAY, Run, spellingsOf } from '@chaosforge/domain/runs';
import { currentRuleset } from '@chaosforge/content';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { batchedBy, type Loader } from '../batched.js';
import type { FoundRuns } from '../runs/run-pages.js';
import { botFlagOf, type Scope } from './browse.args.js';
import type { ItemStat, ItemStats } from './browse.types.js';
import { candidatesFor, type Search } from './candidates.js';

/** Rates are those of the latest runs, so they follow the game as it is played now, at a fixed cost. */
export const SAMPLE_RUNS_MAX = 5_000;
const STATS_MS = 10 * SECOND_MS;

/** No index knows whose player is a bot or banned, so these bound the runs that are looked at. */
const SEARCHED_RUNS_MAX = 2_000;
const SAMPLED_FROM_MAX = 2 * SAMPLE_RUNS_MAX;

const IN_LEAGUE = `(SELECT banned_at IS NULL AND bot = coalesce($4, bot) FROM players
  WHERE id = player_id)`;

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

  /** Newest first, from before a submission. */
  async find(search: Search, before: number, count: number): Promise<FoundRuns> {
    const { chapter, mode, position, item, cleared } = search;
    const { sql, parameters, reach } = await candidatesFor(this.database, search, before);
    const rows = await rowsOf<{ id: string; submission: number; wanted: boolean; last: boolean }>(
      this.database,
      `SELECT * FROM (
         SELECT id, submission, row_number() OVER (ROWS CURRENT ROW) = ${SEARCHED_RUNS_MAX} AS last,
           ${HAS_REPLAY} AND chapter = coalesce($5, chapter) AND mode = coalesce($6, mode)
             AND (lineup && $7) IS NOT FALSE AND items @> $8
             AND cleared = coalesce($9, cleared) AND ${IN_LEAGUE} AS wanted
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
      ],
    );
    const stoppedAt = rows.find(({ last }) => last)?.submission ?? (reach || undefined);
    return { ids: rows.flatMap(({ id, wanted }) => (wanted ? id : [])), stoppedAt };
  }

  /** Counted at most once in ten seconds for each scope, of which there are few. */
  itemStats(scope: Scope): Promise<ItemStats> {
    const [key, now] = [
      JSON.stringify([scope.chapter, scope.mode, scope.league]),
      this.clock.now(),
    ];
    const kept = this.stats.get(key);
    if (kept && kept.stale > now) return kept.counted;
    const counted = this.count(scope);
    this.stats.set(key, { stale: later(now, STATS_MS), counted });
    counted.catch(() => this.stats.delete(key));
    return counted;
  }

  private async count(scope: Scope): Promise<ItemStats> {
    type Tally = Pick<ItemStat, 'item' | 'picks' | 'clears'>;
    const { sql, parameters } = await candidatesFor(this.database, scope, Number.MAX_SAFE_INTEGER);
    const { tallies, ...all } = await rowOf<{ runs: number; clears: number; tallies: Tally[] }>(
      this.database,
      `WITH sample AS (
         SELECT items, cleared FROM (${sql} LIMIT ${SAMPLED_FROM_MAX}) candidate
         WHERE ruleset = $5 AND items <> '{}' AND ${IN_LEAGUE} LIMIT ${SAMPLE_RUNS_MAX}),
       tally AS (
         SELECT item, count(*) AS picks, count(*) FILTER (WHERE cleared) AS clears
         FROM sample, unnest(items) item GROUP BY item)
       SELECT count(*) AS runs, count(*) FILTER (WHERE cleared) AS clears,
         (SELECT coalesce(json_agg(tally ORDER BY picks DESC, item), '[]') FROM tally) AS tallies
       FROM sample`,
      [...parameters, botFlagOf(scope), currentRuleset.id],
    );
    const items = tallies.map((tally) => ({
      ...tally,
      pickRate: tally.picks / all.runs,
      clearRate: tally.clears / tally.picks,
    }));
    return { ...all, items };
  }
}

import { rowOf, type Queryable } from '@chaosforge/platform';
import { UNRATED } from './stored-skill.js';

/** The row of `ratings` that the changes of player `$1` give, if they have any. */
const REBUILT = `
  SELECT player_id, ${UNRATED.mu} + sum(mu_counted)::int AS mu,
    (array_agg(sigma_after ORDER BY number DESC))[1] AS sigma, count(*)::int AS races
  FROM rating_changes WHERE player_id = $1 GROUP BY player_id`;

/** Whether a player's stored rating is the one that their stored changes give. */
export async function ratingEqualsRebuild(db: Queryable, playerId: string): Promise<boolean> {
  const { equal } = await rowOf<{ equal: boolean }>(
    db,
    `SELECT (SELECT (mu, sigma, races)::text FROM (${REBUILT}) rebuilt) IS NOT DISTINCT FROM
       (SELECT (mu, sigma, races)::text FROM ratings WHERE player_id = $1) AS equal`,
    [playerId],
  );
  return equal;
}

/** Mends a rating that is not, and says whether it had to. The caller holds the removal lock. */
export async function rebuildRating(tx: Queryable, playerId: string): Promise<boolean> {
  if (await ratingEqualsRebuild(tx, playerId)) return false;
  await tx.query('DELETE FROM ratings WHERE player_id = $1', [playerId]);
  await tx.query(`INSERT INTO ratings (player_id, mu, sigma, races) ${REBUILT}`, [playerId]);
  return true;
}

// What /leaderboards asks of the API, and a board that has all that the page shows.

import { createHash } from 'node:crypto';
import { currentRuleset } from '@chaosforge/content';
import { RankStore } from '@chaosforge/domain/boards';
import { SMALL } from '../../../scripts/bench/report.js';
import { fillBoard, flesh } from './fill.mjs';

const PLAYERS = SMALL ? 200 : 1_000;
/** On each side of a player. The site shows fewer. */
const NEIGHBOURS = 8;

const SCOPE = {
  mode: 'ARENA',
  chapter: 1,
  kind: 'SCORE',
  league: 'HUMAN',
  period: 'ALL_TIME',
  ruleset: currentRuleset.id,
};
export const FIRST_PAGE = { ...SCOPE, first: 25, fromRank: 1, records: 6 };
export const OWN_PLACE = { ...SCOPE, byChapter: true, byMerit: false, around: false };

/** Loads the board. Gives its top entries, and the session tokens of players spread over it. */
export async function fillBoardPage(database) {
  const board = await fillBoard(database, { chapter: SCOPE.chapter });
  const ranks = new RankStore(database);
  const top = (await ranks.pageFromRank(board.id, 1, FIRST_PAGE.first)).entries;
  const [shown, tokens] = [[...top], []];
  for (let index = 1; index <= PLAYERS; index++) {
    const rank = Math.floor((board.size * index) / (PLAYERS + 1));
    const { entries } = await ranks.pageFromRank(board.id, rank, 2 * NEIGHBOURS + 1);
    shown.push(...entries);
    tokens.push(entries[NEIGHBOURS].playerId);
  }
  await flesh(database, board, shown);
  await database.query(
    `INSERT INTO credentials (id, player_id, kind, token_hash, label, created_at, last_used_at)
     SELECT id, id, 'DEVICE', hash, '', now(), now()
     FROM unnest($1::uuid[], $2::text[]) AS viewer (id, hash) ON CONFLICT DO NOTHING`,
    [tokens, tokens.map((token) => createHash('sha256').update(token).digest('hex'))],
  );
  await database.query(
    `INSERT INTO board_records (board_id, sort_key, player_id, run_id, submission)
     SELECT board_id, sort_key, player_id, run_id, -row_number() OVER (ORDER BY sort_key)
     FROM board_entries WHERE board_id = $1 ORDER BY sort_key LIMIT $2 ON CONFLICT DO NOTHING`,
    [board.id, FIRST_PAGE.records],
  );
  await database.query('ANALYZE credentials, attempt_totals, board_records');
  return { board, top, tokens };
}

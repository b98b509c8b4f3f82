import { requireWritable, writeStream } from '../files.js';
import { atDesk, type Desk } from './desk.js';

interface Options {
  readonly chapter: number;
  readonly mode?: string;
  readonly kind?: string;
  readonly league?: string;
  readonly period?: string;
  readonly key?: string;
  readonly ruleset?: number;
  readonly format?: string;
  readonly out?: string;
}

const COMMANDERS = 'query ($league: League) { board: commanders(league: $league) { id } }';
const LEADERBOARD = `query ($chapter: Int!, $mode: Mode, $kind: BoardKind, $league: League,
    $period: PeriodKind, $key: String, $ruleset: Int) {
  board: leaderboard(chapter: $chapter, mode: $mode, kind: $kind, league: $league,
    period: $period, periodKey: $key, ruleset: $ruleset) { id }
}`;

export const board = atDesk<Options>(async (desk, options) => {
  const { out, format = desk.terminal.json ? 'jsonl' : 'csv' } = options;
  if (out) requireWritable(out);
  const path = `/api/boards/${await boardIdOf(desk, options)}/export?format=${format}`;
  const text = desk.api.download(path);
  if (out) {
    await writeStream(out, text);
    desk.terminal.print({ file: out }, `Wrote ${out}.`);
  } else {
    await desk.terminal.pour(text);
  }
});

async function boardIdOf(desk: Desk, options: Options): Promise<string> {
  const { chapter, key, ruleset } = options;
  const [mode, kind, league, period] = (['mode', 'kind', 'league', 'period'] as const).map((name) =>
    options[name]?.toUpperCase().replace('-', '_'),
  );
  const { board } = await (mode === 'COMMANDERS'
    ? desk.api.graphql<{ board: { id: string } }>(COMMANDERS, { league })
    : desk.api.graphql<{ board: { id: string } }>(LEADERBOARD, {
        ...{ chapter, mode, kind, league },
        ...{ period, key, ruleset },
      }));
  return board.id;
}

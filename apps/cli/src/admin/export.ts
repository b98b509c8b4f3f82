import { CommandersId, LeaderboardId, RatingsId } from '@chaosforge/client/command';
import type { BoardKind, League, Mode, PeriodKind } from '@chaosforge/client/command';
import { requireWritable, writeStream } from '../files.js';
import { adminCommand, enumOf, type AdminClient, type Choice } from './admin-client.js';

interface Options {
  readonly chapter: number;
  readonly mode?: Choice<Mode> | 'commanders' | 'ratings';
  readonly kind?: Choice<BoardKind>;
  readonly league?: Choice<League>;
  readonly period?: Choice<PeriodKind>;
  readonly key?: string;
  readonly ruleset?: number;
  readonly format?: string;
  readonly out?: string;
}

export const board = adminCommand<Options>(async (admin, options) => {
  const { out, format = admin.terminal.json ? 'jsonl' : 'csv' } = options;
  if (out) requireWritable(out);
  const path = `/api/boards/${await boardIdOf(admin, options)}/export?format=${format}`;
  const text = admin.api.download(path);
  if (out) {
    await writeStream(out, text);
    admin.terminal.print({ file: out }, `Wrote ${out}.`);
  } else {
    await admin.terminal.stream(text);
  }
});

async function boardIdOf(admin: AdminClient, options: Options): Promise<string> {
  const { chapter, mode, key, ruleset } = options;
  const league = enumOf<League>(options.league);
  const { board } = await (mode === 'commanders' || mode === 'ratings'
    ? admin.api.request(mode === 'ratings' ? RatingsId : CommandersId, { league })
    : admin.api.request(LeaderboardId, {
        ...{ chapter, league, key, ruleset },
        mode: enumOf<Mode>(mode),
        kind: enumOf<BoardKind>(options.kind),
        period: enumOf<PeriodKind>(options.period),
      }));
  return board.id;
}

import type { ChapterBoard, League, PeriodKind } from '@chaosforge/domain/boards';
import type { RunStatus } from '@chaosforge/domain/runs';
import type { RankedMode } from '@chaosforge/engine';
import type { Currency } from '@chaosforge/hub';
import { registerEnumType } from '@nestjs/graphql';

/** A GraphQL enum for a union of strings. The compiler checks that it names every member. */
export function enumOf<Member extends string>(
  name: string,
  descriptions: Record<Member, string | null>,
): object {
  const members = Object.entries<string | null>(descriptions);
  const values = Object.fromEntries(members.map(([member]) => [member, member]));
  const valuesMap = Object.fromEntries(
    members.map(([member, description]) => [member, { description: description ?? undefined }]),
  );
  registerEnumType(values, { name, valuesMap });
  return values;
}

/** The ranked modes of the engine's `MODES`. A new one does not compile until it is described. */
export const ModeEnum = enumOf<RankedMode>('Mode', {
  ARENA: 'A lent squad, the same for everyone in a chapter.',
  CAMPAIGN: "The player's own roster, for an entry fee. Spare Ochl goes home to the vault.",
  DAILY: 'As Arena, with one squad and one public tower for the UTC day, and one attempt.',
  DEPTHS: 'As Campaign, for three chapters in a row.',
  RACE: 'One racer’s run. A race starts it, and it enters no chapter’s board.',
});

export const RunStatusEnum = enumOf<RunStatus>('RunStatus', {
  PLAYING: null,
  QUEUED: 'Waiting for a verdict.',
  VERIFIED: null,
  REJECTED: 'The log is illegal or unfinished, or the claim was wrong.',
  FAILED: 'The server could not verify it. An operator can have it tried again.',
  DISQUALIFIED: 'Verified, then taken off the boards by a moderator.',
});

export const BoardKindEnum = enumOf<ChapterBoard['kind']>('BoardKind', {
  SCORE:
    'Clears first, then more floors won (but not by ruleset 1), higher score, fewer battle ticks, earlier submission.',
  CLEAR_TIME: 'Clears only: fewer battle ticks, higher score, earlier submission.',
});

export const LeagueEnum = enumOf<League>('League', { HUMAN: null, BOT: null });

export const PeriodKindEnum = enumOf<PeriodKind>('PeriodKind', {
  ALL_TIME: null,
  SEASON: 'A quarter of the year in UTC, unless an operator has scheduled it otherwise.',
  WEEK: 'From Monday, 00:00 UTC.',
  DAY: 'A UTC day. Only the Daily has boards by day.',
});

export const CurrencyEnum = enumOf<Currency>('Currency', {
  MERIT: null,
  SIGILS: null,
  OCHL: 'In the vault.',
  GOLD: null,
});

import type { GlyphName } from '@/art';
import type { MessageKey } from '@/i18n/keys';

type Label = MessageKey<'shell.nav'>;
type Page = readonly [label: Label, href: string, glyph: GlyphName];

export interface Group {
  readonly label: Label;
  /** A page comes after any whose address is the start of its own. */
  readonly pages: readonly Page[];
}

export const GROUPS: readonly Group[] = [
  {
    label: 'play',
    pages: [
      ['start', '/play', 'fight'],
      ['race', '/race', 'players'],
      ['daily', '/daily', 'calendar'],
      ['hub', '/hub', 'home'],
    ],
  },
  {
    label: 'watch',
    pages: [
      ['live', '/live', 'eye'],
      ['tv', '/live/tv', 'play'],
      ['runs', '/runs', 'restart'],
    ],
  },
  {
    label: 'rank',
    pages: [
      ['leaderboards', '/leaderboards', 'trophy'],
      ['ratings', '/leaderboards?mode=ratings', 'chart'],
      ['commanders', '/leaderboards?mode=commanders', 'medal'],
    ],
  },
  {
    label: 'more',
    pages: [
      ['codex', '/codex', 'codex'],
      ['credits', '/credits', 'info'],
    ],
  },
];

/** The address in the group that the reader is at or under, if any. */
export function currentIn({ pages }: Group, path: string, mode: string | null): string | undefined {
  const isHere = ([, href]: Page): boolean =>
    `${path}/`.startsWith(`${href}/`) || href === `${path}?mode=${mode ?? ''}`;
  return pages.findLast(isHere)?.[1];
}

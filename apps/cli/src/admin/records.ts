import { atDesk, minuteOf, type Desk } from './desk.js';

const PAGE_ROWS = 100;

type Named = { name: string } | null;

interface Listing {
  readonly player?: string;
  readonly limit: number;
}

/** Reads a list that pages by id, up to the limit. `filters` are arguments, written out. */
async function newest<Item extends { id: string }>(
  desk: Desk,
  { player, limit }: Listing,
  { field, filters = '', selection }: { field: string; filters?: string; selection: string },
): Promise<Item[]> {
  const playerId = player && (await desk.playerId(player));
  const items: Item[] = [];
  for (let more = true; more && items.length < limit;) {
    const first = Math.min(PAGE_ROWS, limit - items.length);
    const { page } = await desk.api.graphql<{ page: Item[] }>(
      `query ($playerId: ID, $first: Int, $before: ID) {
        page: ${field}(playerId: $playerId, first: $first, before: $before ${filters}) { ${selection} }
      }`,
      { playerId, first, before: items.at(-1)?.id },
    );
    items.push(...page);
    more = page.length === first;
  }
  return items;
}

interface Report {
  id: string;
  topic: string;
  note: string;
  createdAt: string;
  outcome: string | null;
  player: Named;
  reporter: Named;
  run: { id: string } | null;
  pace: { seconds: number; actions: number } | null;
}

export const reports = atDesk<Listing & { closed?: true; topic?: string }>(
  async (desk, options) => {
    const found = await newest<Report>(desk, options, {
      field: 'reports',
      filters: `open: ${String(!options.closed)}, topic: ${options.topic?.toUpperCase() ?? 'null'}`,
      selection: `id topic note createdAt outcome player { id name } reporter { id name }
        run { id status } pace { seconds actions }`,
    });
    desk.list(found, ({ id, topic, note, createdAt, outcome, player, reporter, run, pace }) => ({
      id,
      filed: minuteOf(createdAt),
      topic,
      ...(outcome && { outcome }),
      player: player?.name ?? '',
      run: run?.id ?? '',
      pace: pace ? `${pace.actions} actions in ${pace.seconds.toFixed(1)} s` : '',
      by: reporter?.name ?? '',
      note,
    }));
  },
);

export const dismiss = atDesk((desk, options, [id = '']) =>
  desk.act('dismissReport', id, options, 'The report is dismissed.'),
);

interface AuditEntry {
  id: string;
  at: string;
  actorId: string | null;
  actorName: string;
  act: string;
  playerId: string | null;
  player: Named;
  details: Record<string, string | number | null>;
  reason: string;
}

const deleted = (playerId: string): string => `${playerId} (deleted)`;

export const log = atDesk<Listing>(async (desk, options) => {
  const entries = await newest<AuditEntry>(desk, options, {
    field: 'auditLog',
    selection: 'id at actorId actorName act playerId player { id name } details reason',
  });
  desk.list(entries, ({ at, actorId, actorName, act, playerId, player, details, reason }) => ({
    at: minuteOf(at),
    who: actorId ? actorName || deleted(actorId) : `${actorName} (command line)`,
    act,
    player: player?.name ?? (playerId ? deleted(playerId) : ''),
    reason,
    details: Object.entries(details)
      .flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`))
      .join(' '),
  }));
});

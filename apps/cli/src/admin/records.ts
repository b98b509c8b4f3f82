import { Reports, type ReportTopic } from '@chaosforge/client/command';
import { DismissReport, ListAuditLog } from '@chaosforge/client/staff';
import { adminCommand, enumOf, minuteOf, type AdminClient, type Choice } from './admin-client.js';

const PAGE_ROWS = 100;

interface Listing {
  readonly player?: string;
  readonly limit: number;
}

/** Reads a list that pages by id, up to the limit. */
export async function newest<Item extends { id: string }>(
  admin: AdminClient,
  { player, limit }: Listing,
  readPage: (page: {
    playerId?: string;
    first: number;
    before?: string;
  }) => Promise<readonly Item[]>,
): Promise<Item[]> {
  const playerId = player && (await admin.playerId(player));
  const items: Item[] = [];
  for (let more = true; more && items.length < limit;) {
    const first = Math.min(PAGE_ROWS, limit - items.length);
    const page = await readPage({ playerId, first, before: items.at(-1)?.id });
    items.push(...page);
    more = page.length === first;
  }
  return items;
}

export const reports = adminCommand<Listing & { closed?: true; topic?: Choice<ReportTopic> }>(
  async (admin, options) => {
    const filters = { open: !options.closed, topic: enumOf<ReportTopic>(options.topic) };
    const found = await newest(
      admin,
      options,
      async (page) => (await admin.api.request(Reports, { ...page, ...filters })).reports,
    );
    admin.list(found, ({ id, topic, note, createdAt, outcome, player, reporter, run, pace }) => ({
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

export const dismiss = adminCommand((admin, options, [id = '']) =>
  admin.changeById(DismissReport, id, options, 'The report is dismissed.'),
);

const deleted = (playerId: string): string => `${playerId} (deleted)`;

export const log = adminCommand<Listing>(async (admin, options) => {
  const entries = await newest(
    admin,
    options,
    async (page) => (await admin.api.request(ListAuditLog, page)).items,
  );
  admin.list(entries, ({ at, actorId, actorName, act, playerId, player, details, reason }) => ({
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

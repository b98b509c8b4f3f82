import type { GuideFragment } from '@chaosforge/client/live';
import type { Idle } from '../theatre/viewer-options';

/** Something to watch. */
export interface Show {
  readonly kind: 'run' | 'race';
  readonly id: string;
  /** Why it is on. */
  readonly reason: 'live' | 'record' | 'recent';
}

/** A run is put on if it drew this recently, and stays on through a longer visit to the shop. */
const ACTIVE_MS = 2 * 60_000;
const PATIENCE_MS = 3 * 60_000;

export function hrefOfShow({ kind, id }: Pick<Show, 'kind' | 'id'>): string {
  return `/${kind}s/${id}`;
}

/** The runs whose players seem to be there: people before bots, and then the furthest first. */
export function activeRunsIn({ now, liveRuns }: GuideFragment): GuideFragment['liveRuns'] {
  return liveRuns
    .filter(({ lastDrawAt }) => Date.parse(now) - Date.parse(lastDrawAt) < ACTIVE_MS)
    .toSorted((a, b) => Number(a.run.player.bot) - Number(b.run.player.bot));
}

function liveShowsIn(guide: GuideFragment): Show[] {
  return [
    ...guide.liveRaces.map(({ id }): Show => ({ kind: 'race', id, reason: 'live' })),
    ...activeRunsIn(guide).map(({ run: { id } }): Show => ({ kind: 'run', id, reason: 'live' })),
  ];
}

/** The recent runs that are not among the records. */
export function otherRunsIn(guide: GuideFragment): GuideFragment['latestRecords'] {
  return guide.recentRuns.nodes.filter(
    ({ id }) => !guide.latestRecords.some((run) => run.id === id),
  );
}

/** Those worth the most, and then the rest. */
function recordingsIn(guide: GuideFragment): [Show[], Show[]] {
  return [
    [
      ...guide.latestRecords.map(({ id }): Show => ({ kind: 'run', id, reason: 'record' })),
      ...guide.recentRaces.map(({ id }): Show => ({ kind: 'race', id, reason: 'recent' })),
    ],
    otherRunsIn(guide).map(({ id }): Show => ({ kind: 'run', id, reason: 'recent' })),
  ];
}

/** The best of what is live and has not been on yet. */
export function newLiveShow(guide: GuideFragment, shown: readonly Show[]): Show | undefined {
  return liveShowsIn(guide).find(({ id }) => !shown.some((show) => show.id === id));
}

/**
 * What TV puts on after those `shown`. `chance`, from 0 to 1, picks among recordings that have not been
 * on. Live shows that have been on come back only after a recording, so that a false log cannot stay.
 */
export function nextShow(
  guide: GuideFragment,
  shown: readonly Show[],
  chance: number,
): Show | undefined {
  const lastOn = ({ id }: Show): number => shown.findLastIndex((show) => show.id === id);
  const longestOff = (shows: Show[]): Show | undefined =>
    shows.toSorted((a, b) => lastOn(a) - lastOn(b))[0];
  const anyNew = (shows: Show[]): Show | undefined => {
    const unseen = shows.filter((show) => lastOn(show) < 0);
    return unseen[Math.floor(chance * unseen.length)];
  };
  const live = longestOff(liveShowsIn(guide));
  if (live && (lastOn(live) < 0 || shown.at(-1)?.reason !== 'live')) return live;
  const [best, rest] = recordingsIn(guide);
  return anyNew(best) ?? anyNew(rest) ?? longestOff([...best, ...rest]) ?? live;
}

export function isWorthWaiting({ ms, expectsMore }: Idle): boolean {
  return expectsMore && ms < PATIENCE_MS;
}

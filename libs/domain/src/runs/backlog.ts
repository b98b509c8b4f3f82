import { metrics, rowOf, SECOND_MS, type Clock, type Queryable } from '@chaosforge/platform';

/** Every process counts at every scrape, so a count stops here. */
const COUNTED_RUNS_MAX = 100_000;

const countOf = (status: string): string =>
  `(SELECT count(*) FROM (SELECT FROM runs WHERE status = '${status}' LIMIT ${COUNTED_RUNS_MAX}) run)`;

/** Sets the gauges of open and queued runs. The API does so too, as they matter most with no worker. */
export async function measureBacklog(db: Queryable, clock: Clock): Promise<void> {
  const { open, queued, oldest } = await rowOf<{
    open: number;
    queued: number;
    oldest: Date | null;
  }>(
    db,
    `SELECT ${countOf('QUEUED')} AS queued, ${countOf('PLAYING')} AS open,
       (SELECT min(queued_at) FROM runs WHERE status = 'QUEUED') AS oldest`,
  );
  const waitedMs = oldest ? clock.now().getTime() - oldest.getTime() : 0;
  metrics.openRuns.set(open);
  metrics.queuedRuns.set(queued);
  metrics.oldestQueuedRunAge.set(waitedMs / SECOND_MS);
}

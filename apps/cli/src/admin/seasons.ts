import { atDesk, type Reasoned } from './desk.js';

interface PlannedSeason {
  period: { key: string; name: string | null; startsAt: string; endsAt: string };
  scheduled: boolean;
}

export const list = atDesk(async (desk) => {
  const { seasonPlan } = await desk.api.graphql<{ seasonPlan: PlannedSeason[] }>(
    '{ seasonPlan { period { key name startsAt endsAt } scheduled } }',
  );
  desk.list(
    seasonPlan.map(({ period, scheduled }) => ({ ...period, scheduled })),
    ({ key, name, startsAt, endsAt, scheduled }) => ({
      key,
      from: startsAt.slice(0, 10),
      until: endsAt.slice(0, 10),
      scheduled: scheduled ? 'yes' : 'no',
      name: name ?? '',
    }),
  );
});

export const set = atDesk<Reasoned & { until?: string; name?: string }>(
  (desk, { until, name, reason }, [from]) =>
    desk.change(
      `($from: String!, $until: String, $name: String, $reason: String!) {
        changed: scheduleSeason(from: $from, until: $until, name: $name, reason: $reason)
      }`,
      { from, until, name, reason },
      'The season is scheduled.',
    ),
);

export const cancel = atDesk((desk, { reason }, [from]) =>
  desk.change(
    '($from: String!, $reason: String!) { changed: cancelSeason(from: $from, reason: $reason) }',
    { from, reason },
    'The season is cancelled.',
  ),
);

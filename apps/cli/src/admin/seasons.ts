import { SeasonPlan } from '@chaosforge/client/command';
import { CancelSeason, ScheduleSeason } from '@chaosforge/client/staff';
import { adminCommand, type ReasonOption } from './admin-client.js';

export const list = adminCommand(async (admin) => {
  const { seasonPlan } = await admin.api.request(SeasonPlan);
  admin.list(
    seasonPlan.map(({ period, scheduled }) => ({ ...period, scheduled })),
    ({ key, name, startsAt, endsAt, scheduled }) => ({
      key,
      from: startsAt?.slice(0, 10) ?? '',
      until: endsAt?.slice(0, 10) ?? '',
      scheduled: scheduled ? 'yes' : 'no',
      name: name ?? '',
    }),
  );
});

export const set = adminCommand<ReasonOption & { until?: string; name?: string }>(
  (admin, { until, name, reason }, [from = '']) =>
    admin.change(
      admin.api.request(ScheduleSeason, { from, until, name, reason }),
      'The season is scheduled.',
    ),
);

export const cancel = adminCommand((admin, { reason }, [from = '']) =>
  admin.change(admin.api.request(CancelSeason, { from, reason }), 'The season is cancelled.'),
);

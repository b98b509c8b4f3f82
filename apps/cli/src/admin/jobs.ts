import { BulkJobs, FailedRuns, type FailedRunsQuery } from '@chaosforge/client/command';
import { CancelBulkJob, RetryRuns, StartBulkJob } from '@chaosforge/client/staff';
import type { BulkJobFieldsFragment as Job, BulkJobKind } from '@chaosforge/client/staff';
import { foldCode } from '@chaosforge/replay';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import type { Row } from '../table.js';
import { adminCommand, minuteOf, type AdminClient, type ReasonOption } from './admin-client.js';

export const failed = adminCommand(async (admin) => {
  const runs = [];
  let page: FailedRunsQuery['failedRuns'] | undefined;
  do {
    page = (await admin.api.request(FailedRuns, { after: page?.pageInfo.endCursor })).failedRuns;
    runs.push(...page.nodes);
  } while (page.pageInfo.hasNextPage);
  admin.list(runs, ({ id, mode, chapter, submittedAt, player }) => ({
    run: id,
    submitted: minuteOf(submittedAt),
    mode,
    chapter,
    player: player.name,
  }));
});

export const retry = adminCommand<ReasonOption & { all?: true }>(
  async (admin, { all, reason }, [id]) => {
    if ((id === undefined) === !all) throw new Failure('Give either a run or --all.');
    const variables = { id: id && foldCode(id, 'id'), reason };
    const { retryRuns: queued } = await admin.api.request(RetryRuns, variables);
    admin.terminal.print({ queued }, `Runs queued again: ${queued}.`);
  },
);

function jobRow({ startedAt, since, ...job }: Job): Row {
  return { ...job, started: minuteOf(startedAt), since: minuteOf(since) };
}

export const jobs = adminCommand(async (admin) =>
  admin.list((await admin.api.request(BulkJobs)).bulkJobs, jobRow),
);

export const cancel = adminCommand((admin, options, [id = '']) =>
  admin.changeById(CancelBulkJob, id, options, 'The job is cancelled.'),
);

const FAULT_NOTES: Record<BulkJobKind, string> = {
  REVERIFY: 'See `chaosforge admin reports --topic mismatch`.',
  REBUILD: 'Some ratings differed from their stored changes, and have been mended.',
};

type JobOptions = ReasonOption & { since?: string };

async function runJob(
  admin: AdminClient,
  kind: BulkJobKind,
  options: JobOptions,
): Promise<ExitStatus> {
  const { since, reason } = options;
  let job = (await admin.api.request(StartBulkJob, { kind, since, reason })).startBulkJob;
  if (job.since !== (since ?? null)) {
    throw new Failure(`Job ${job.id} is verifying other runs: wait for it, or cancel it.`);
  }
  admin.terminal.note(`Job ${job.id} is running. Stopping this command does not cancel it.`);
  const showProgress = admin.terminal.progressBar();
  while (job.status === 'RUNNING') {
    await admin.waitForJob();
    const thisJob = { first: 1, before: String(Number(job.id) + 1) };
    [job = job] = (await admin.api.request(BulkJobs, thisJob)).bulkJobs;
    showProgress(job.total === 0 ? 1 : job.done / job.total);
  }
  admin.list([job], jobRow);
  if (job.faults > 0) admin.terminal.note(FAULT_NOTES[kind]);
  return job.status === 'DONE' && job.faults === 0 ? EXIT.success : EXIT.doesNotHold;
}

export const reverify = adminCommand<JobOptions>((admin, options) =>
  runJob(admin, 'REVERIFY', options),
);
export const rebuild = adminCommand((admin, options) => runJob(admin, 'REBUILD', options));

import { foldCode } from '@chaosforge/replay';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import type { Cell } from '../table.js';
import { atDesk, minuteOf, type Desk, type Reasoned } from './desk.js';

interface FailedRun {
  id: string;
  mode: string;
  chapter: number;
  submittedAt: string;
  player: { name: string };
}

interface FailedPage {
  failedRuns: { nodes: FailedRun[]; pageInfo: { hasNextPage: boolean; endCursor: string } };
}

export const failed = atDesk(async (desk) => {
  const runs: FailedRun[] = [];
  let after: string | undefined;
  do {
    const { failedRuns }: FailedPage = await desk.api.graphql(
      `query ($after: String) { failedRuns(first: 100, after: $after) {
        nodes { id mode chapter submittedAt player { id name } } pageInfo { hasNextPage endCursor }
      } }`,
      { after },
    );
    runs.push(...failedRuns.nodes);
    after = failedRuns.pageInfo.hasNextPage ? failedRuns.pageInfo.endCursor : undefined;
  } while (after);
  desk.list(runs, ({ id, mode, chapter, submittedAt, player }) => ({
    run: id,
    submitted: minuteOf(submittedAt),
    mode,
    chapter,
    player: player.name,
  }));
});

export const retry = atDesk<Reasoned & { all?: true }>(async (desk, { all, reason }, [id]) => {
  if ((id === undefined) === !all) throw new Failure('Give either a run or --all.');
  const answer = await desk.api.graphql<{ queued: number }>(
    'mutation ($id: ID, $reason: String!) { queued: retryRuns(id: $id, reason: $reason) }',
    { id: id && foldCode(id, 'id'), reason },
  );
  desk.terminal.print(answer, `Runs queued again: ${answer.queued}.`);
});

interface Job {
  id: string;
  kind: string;
  status: 'RUNNING' | 'DONE' | 'CANCELLED';
  since: string | null;
  done: number;
  total: number;
  faults: number;
  startedAt: string;
}

const JOB = 'id kind status since done total faults startedAt';

function jobRow({ startedAt, since, ...job }: Job): Record<string, Cell> {
  return { ...job, started: minuteOf(startedAt), since: minuteOf(since) };
}

async function jobsBefore(desk: Desk, variables: object): Promise<Job[]> {
  const { bulkJobs } = await desk.api.graphql<{ bulkJobs: Job[] }>(
    `query ($first: Int, $before: ID) { bulkJobs(first: $first, before: $before) { ${JOB} } }`,
    variables,
  );
  return bulkJobs;
}

export const jobs = atDesk(async (desk) => desk.list(await jobsBefore(desk, {}), jobRow));

export const cancel = atDesk((desk, options, [id = '']) =>
  desk.act('cancelBulkJob', id, options, 'The job is cancelled.'),
);

type JobOptions = Reasoned & { since?: string };

async function runJob(desk: Desk, kind: string, options: JobOptions): Promise<ExitStatus> {
  const { since, reason } = options;
  let { job } = await desk.api.graphql<{ job: Job }>(
    `mutation ($kind: BulkJobKind!, $since: DateTime, $reason: String!) {
      job: startBulkJob(kind: $kind, since: $since, reason: $reason) { ${JOB} }
    }`,
    { kind, since, reason },
  );
  if (job.since !== (since ?? null)) {
    throw new Failure(`Job ${job.id} is verifying other runs: wait for it, or cancel it.`);
  }
  desk.terminal.note(`Job ${job.id} is running. Stopping this command does not cancel it.`);
  const showProgress = desk.terminal.progressBar();
  while (job.status === 'RUNNING') {
    await desk.wait();
    [job = job] = await jobsBefore(desk, { first: 1, before: Number(job.id) + 1 });
    showProgress(job.total === 0 ? 1 : job.done / job.total);
  }
  desk.list([job], jobRow);
  if (job.faults > 0) desk.terminal.note('See `chaosforge admin reports --topic mismatch`.');
  return job.status === 'DONE' && job.faults === 0 ? EXIT.success : EXIT.doesNotHold;
}

export const reverify = atDesk<JobOptions>((desk, options) => runJob(desk, 'REVERIFY', options));
export const rebuild = atDesk((desk, options) => runJob(desk, 'REBUILD', options));

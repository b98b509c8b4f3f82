import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useQuery } from '@/api/use-query';
import { Refused } from '@/refusal/refused';
import { TextField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import styles from './admin.module.css';
import { useAdmin } from './admin-context';
import { Row, Rows, Tag, useDateTime } from './rows';
import { batchOf, RUN_PAGE, RunRow, type RunPage } from './runs';

const POLL_MS = 1_000;

const FAILED = `query Failed($after: String) { failedRuns(after: $after) { ${RUN_PAGE} } }`;
const JOBS = 'query Jobs { bulkJobs(first: 5) { id kind status done total faults startedAt } }';

export function FailedRuns(): ReactNode {
  const t = useTranslations('admin');
  const load = async (after: string | null): Promise<ReturnType<typeof batchOf>> =>
    batchOf((await request<{ failedRuns: RunPage }>(FAILED, { after })).failedRuns);
  return (
    <Panel title={t('failed')} actions={<StaffAction name="RETRY_ALL" />}>
      <Rows load={load}>{(run) => <RunRow key={run.id} run={run} />}</Rows>
    </Panel>
  );
}

interface Job {
  readonly id: string;
  readonly kind: 'REVERIFY' | 'REBUILD';
  readonly status: 'RUNNING' | 'DONE' | 'CANCELLED';
  readonly done: number;
  readonly total: number;
  readonly faults: number;
  readonly startedAt: string;
}

export function BulkJobs(): ReactNode {
  const t = useTranslations('admin');
  const { data, error, reload } = useQuery<{ bulkJobs: Job[] }>(JOBS, {
    revision: useAdmin().revision,
  });

  useEffect(() => {
    if (!data?.bulkJobs.some(({ status }) => status === 'RUNNING')) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [data, reload]);

  const starts = (
    <div className={styles.actions}>
      <StaffAction name="REVERIFY" given={{ kind: 'REVERIFY' }}>
        <TextField
          name="since"
          type="datetime-local"
          label={t('field.since')}
          hint={t('field.blankUnlimited')}
          data-autofocus
        />
      </StaffAction>
      <StaffAction name="REBUILD" given={{ kind: 'REBUILD' }} />
    </div>
  );
  return (
    <Panel title={t('job.title')} actions={starts}>
      {error && <Refused error={error} onRetry={reload} />}
      <ul className={styles.rows}>
        {data?.bulkJobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </ul>
    </Panel>
  );
}

function JobRow({ job }: { readonly job: Job }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const { id, status, done, total, faults } = job;
  const name = t(`act.${job.kind}.verb`);
  const running = status === 'RUNNING';
  const head = (
    <>
      {name}
      <Tag tone={status === 'DONE' ? 'good' : undefined}>{t(`job.${status}`)}</Tag>
      {faults > 0 && <Tag tone="bad">{t('job.faults', { faults })}</Tag>}
    </>
  );
  const facts = [
    running && <progress aria-label={name} value={done} max={total} />,
    t('job.progress', { done, total }),
    dateTime(job.startedAt),
  ];
  return (
    <Row head={head} facts={facts}>
      {running && <StaffAction name="CANCEL_JOB" tone="danger" subject={name} given={{ id }} />}
    </Row>
  );
}

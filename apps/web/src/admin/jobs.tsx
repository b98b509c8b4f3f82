import { ListFailedRuns, ListJobs, type BulkJobFieldsFragment } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useQuery } from '@/api/use-query';
import { batchOf } from '@/boards/growing-list';
import { Refused } from '@/refusal/refused';
import { TextField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import styles from './admin.module.css';
import { useAdmin } from './admin-context';
import { ListPanel, Row, Tag, useDateTime } from './rows';
import { RunRow } from './runs';

const POLL_MS = 1_000;

export function FailedRuns(): ReactNode {
  const t = useTranslations('admin');
  return (
    <ListPanel
      title={t('failed')}
      actions={<StaffAction name="RETRY_ALL" />}
      load={async (after) => batchOf((await request(ListFailedRuns, { after })).failedRuns)}
    >
      {(run) => <RunRow key={run.id} run={run} />}
    </ListPanel>
  );
}

export function BulkJobs(): ReactNode {
  const t = useTranslations('admin');
  const { data, error, reload } = useQuery(ListJobs, {}, useAdmin().revision);

  useEffect(() => {
    if (!data?.items.some(({ status }) => status === 'RUNNING')) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [data, reload]);

  const starts = (
    <div className={styles.actions}>
      <StaffAction name="REVERIFY">
        <TextField
          name="since"
          type="datetime-local"
          label={t('field.since')}
          hint={t('field.blankUnlimited')}
          data-autofocus
        />
      </StaffAction>
      <StaffAction name="REBUILD" />
    </div>
  );
  return (
    <Panel title={t('job.title')} actions={starts}>
      {error && <Refused error={error} onRetry={reload} />}
      <ul className={styles.rows}>
        {data?.items.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </ul>
    </Panel>
  );
}

function JobRow({ job }: { readonly job: BulkJobFieldsFragment }): ReactNode {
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
      {running && <StaffAction name="CANCEL_JOB" tone="danger" subject={name} target={id} />}
    </Row>
  );
}

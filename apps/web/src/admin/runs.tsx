import type { AdminRunFragment } from '@chaosforge/client/admin';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { roman } from '@/run-view/roman';
import { StaffAction } from './staff-action';
import { PlayerLink, Row, Tag, useDateTime } from './rows';

interface Props {
  readonly run: AdminRunFragment;
}

export function RunLink({ run: { id, mode, chapter, result, status } }: Props): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  return (
    <>
      <Link href={`/runs/${id}`} prefetch={false}>
        {t(`runs.mode.${mode}`)} {roman(chapter)}
        {result && ` · ${format.number(result.score)}`}
      </Link>{' '}
      {status !== 'VERIFIED' && <Tag tone="warn">{t(`boards.status.${status}`)}</Tag>}
    </>
  );
}

/** Whatever can be done to a run in its state. */
export function RunAction({ run: { id, status, player } }: Props): ReactNode {
  const about = { target: id, subject: player.name };
  if (status === 'VERIFIED') return <StaffAction name="DISQUALIFY" tone="danger" {...about} />;
  if (status === 'DISQUALIFIED') return <StaffAction name="RESTORE" {...about} />;
  return status === 'FAILED' && <StaffAction name="RETRY" {...about} />;
}

export function RunRow({ run }: Props): ReactNode {
  const dateTime = useDateTime();
  return (
    <Row
      head={<RunLink run={run} />}
      facts={[<PlayerLink player={run.player} />, dateTime(run.startedAt)]}
    >
      <RunAction run={run} />
    </Row>
  );
}

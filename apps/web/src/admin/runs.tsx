import type { RunStatus } from '@chaosforge/client/theatre';
import type { Mode } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { roman } from '@/run-view/use-game-text';
import { StaffAction } from './staff-action';
import { PlayerLink, Row, Tag, useDateTime, type PlayerName } from './rows';

export interface Run {
  readonly id: string;
  readonly status: Exclude<RunStatus, 'PLAYING'>;
  readonly mode: Mode;
  readonly chapter: number;
  readonly startedAt: string;
  readonly result: { readonly score: number } | null;
  readonly player: PlayerName;
}

export interface RunPage {
  readonly nodes: readonly Run[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export const RUN = 'id status mode chapter startedAt result { score } player { id name }';
export const RUN_PAGE = `nodes { ${RUN} } pageInfo { hasNextPage endCursor }`;

export function batchOf({ nodes, pageInfo }: RunPage): {
  items: readonly Run[];
  next: string | null;
} {
  return { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null };
}

interface Props {
  readonly run: Run;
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
  const about = { given: { id }, subject: player.name };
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

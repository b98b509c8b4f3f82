'use client';

import type { RunStatus } from '@chaosforge/client/theatre';
import type { Mode } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { RUN_SUMMARY, type PageInfo, type RunSummary } from '@/boards/board-api';
import { GrowingList, type Batch } from '@/boards/growing-list';
import { Outcome, ReplayLink, Squad } from '@/boards/row-parts';
import { useBoardText } from '@/boards/use-board-text';
import { roman } from '@/run-view/use-game-text';
import { Panel } from '@/ui/panel';
import styles from './profile.module.css';

const HISTORY = `query History($name: String!, $after: String) {
  player(name: $name) {
    runs(first: 10, after: $after) {
      nodes { status mode chapter submittedAt ${RUN_SUMMARY} }
      pageInfo { hasNextPage endCursor }
    }
  }
}`;

interface PastRun extends RunSummary {
  readonly status: Exclude<RunStatus, 'PLAYING'>;
  readonly mode: Exclude<Mode, 'PRACTICE'>;
  readonly chapter: number;
  readonly submittedAt: string;
}

interface History {
  readonly player: { readonly runs: { nodes: PastRun[]; pageInfo: PageInfo } } | null;
}

async function runsOf(name: string, after: string | null): Promise<Batch<PastRun>> {
  const runs = (await request<History>(HISTORY, { name, after })).player?.runs;
  return {
    items: runs?.nodes ?? [],
    next: runs?.pageInfo.hasNextPage ? runs.pageInfo.endCursor : null,
  };
}

export function RunHistory({ name }: { readonly name: string }): ReactNode {
  const t = useTranslations('profile');
  return (
    <Panel title={t('history')}>
      <GrowingList load={(after) => runsOf(name, after)} empty={t('noRuns')}>
        {(runs) => (
          <ol className={styles.history}>
            {runs.map((run) => (
              <Line key={run.id} run={run} name={name} />
            ))}
          </ol>
        )}
      </GrowingList>
    </Panel>
  );
}

function Line({ run, name }: { readonly run: PastRun; readonly name: string }): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const format = useFormatter();
  const verified = run.status === 'VERIFIED';
  // Only the browser draws this list, so it can go by the reader's own clock.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const when = format.dateTime(new Date(run.submittedAt), {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
  return (
    <li>
      <b>
        {t(`mode.${run.mode}`)} {roman(run.chapter)}
      </b>
      <time dateTime={run.submittedAt}>{when}</time>
      <span className={styles.squad}>
        <Squad run={run} />
      </span>
      <span className={styles.outcome}>
        {verified ? <Outcome run={run} /> : <em>{t(`status.${run.status}`)}</em>}
      </span>
      <strong>{verified && text.result('SCORE', run)}</strong>
      <span className={styles.replay}>{verified && <ReplayLink run={run} name={name} />}</span>
    </li>
  );
}

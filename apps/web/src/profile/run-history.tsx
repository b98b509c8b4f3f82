import { ListPastRuns, type PastRunFragment } from '@chaosforge/client/profile';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { batchOf, GrowingList } from '@/boards/growing-list';
import { Outcome, ReplayLink, Squad } from '@/boards/row-parts';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useBoardText } from '@/boards/use-board-text';
import { useList } from '@/boards/use-list';
import { raceHref } from '@/race/race-href';
import { roman } from '@/run-view/roman';
import { Panel } from '@/ui/panel';
import { LocalTime } from '@/ui/times';
import styles from './profile.module.css';

export function RunHistory({ name }: { readonly name: string }): ReactNode {
  const t = useTranslations('profile');
  const list = useList(
    ListPastRuns,
    (after) => ({ name, after }),
    ({ player }) => batchOf(player?.runs),
  );
  return (
    <Panel title={t('history')}>
      <GrowingList {...list} empty={t('noRuns')}>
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

function Line({ run, name }: { readonly run: PastRunFragment; readonly name: string }): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const marked = useRulesetMark();
  const verified = run.status === 'VERIFIED';
  const kind = marked(`${t(`mode.${run.mode}`)} ${roman(run.chapter)}`, run.ruleset);
  return (
    <li>
      <b>
        {run.raceId ? (
          <Link href={raceHref({ id: run.raceId })} prefetch={false}>
            {kind}
          </Link>
        ) : (
          kind
        )}
      </b>
      {run.submittedAt && <LocalTime time={run.submittedAt} />}
      <span className={styles.squad}>
        <Squad run={run} />
      </span>
      <span className={styles.outcome}>
        {verified ? <Outcome run={run} /> : <em>{t(`status.${run.status}`)}</em>}
      </span>
      <strong>{verified && !run.raceId && text.result('SCORE', run)}</strong>
      <span className={styles.replay}>{verified && <ReplayLink run={run} name={name} />}</span>
    </li>
  );
}

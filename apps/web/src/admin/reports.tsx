import { ListReports, type ListReportsQuery } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Segmented } from '@/ui/segmented';
import { StaffAction } from './staff-action';
import styles from './admin.module.css';
import { RenameAction } from './player-actions';
import { ListPanel, paged, PlayerLink, Row, Tag, useDateTime } from './rows';
import { RunAction, RunLink } from './runs';

const TOPICS = ['CHEATING', 'NAME', 'OTHER', 'PACE', 'MISMATCH'] as const;

type Report = ListReportsQuery['items'][number];

export function Reports({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const [state, setState] = useState<'open' | 'closed'>('open');
  const [topic, setTopic] = useState('');
  const filters = (
    <div className={styles.actions}>
      <Segmented
        label={t('report.state')}
        value={state}
        options={(['open', 'closed'] as const).map((value) => ({
          value,
          label: t(`report.${value}`),
        }))}
        onChange={setState}
      />
      <select
        className={styles.select}
        aria-label={t('report.topic')}
        value={topic}
        onChange={({ target }) => setTopic(target.value)}
      >
        <option value="">{t('report.anyTopic')}</option>
        {TOPICS.map((value) => (
          <option key={value} value={value}>
            {t(`topic.${value}`)}
          </option>
        ))}
      </select>
    </div>
  );
  const load = paged(ListReports, {
    open: state === 'open',
    topic: TOPICS.find((one) => one === topic),
    playerId,
  });
  return (
    <ListPanel title={t('tab.reports')} actions={filters} filter={state + topic} load={load}>
      {(report) => <ReportRow key={report.id} report={report} />}
    </ListPanel>
  );
}

function ReportRow({ report }: { readonly report: Report }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const { id, topic, outcome, player, reporter, run, pace } = report;
  const isFlag = topic === 'PACE' || topic === 'MISMATCH';
  const isOwn = useSession().me?.id === player?.id;
  const head = (
    <>
      <Tag tone={isFlag ? 'warn' : undefined}>{t(`topic.${topic}`)}</Tag>
      <PlayerLink player={player} />
      {outcome && <Tag tone="good">{t(`report.${outcome}`)}</Tag>}
    </>
  );
  const facts = [
    run && <RunLink run={run} />,
    pace && t('report.pace', pace),
    reporter
      ? t.rich('report.by', { name: () => <PlayerLink player={reporter} /> })
      : !isFlag && t(isOwn ? 'report.aboutYou' : 'report.byDeleted'),
    dateTime(report.createdAt),
  ];
  return (
    <Row head={head} facts={facts} quote={report.note}>
      {player && !outcome && (
        <StaffAction name="DISMISS_REPORT" subject={player.name} target={id} />
      )}
      {player && !outcome && !isOwn && (
        <>
          {topic === 'NAME' ? <RenameAction player={player} /> : run && <RunAction run={run} />}
          <StaffAction name="BAN" tone="danger" subject={player.name} target={player.id} />
        </>
      )}
    </Row>
  );
}

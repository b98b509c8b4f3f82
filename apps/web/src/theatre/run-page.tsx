'use client';

import { WatchStatus, type RunDetailsFragment, type RunStatus } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '../api/session';
import { useSubscription } from '../api/use-query';
import { inTime } from '../api/waits';
import { Glyph, type GlyphName } from '../art';
import { raceHref } from '../race/race-href';
import { ReportButton } from '../report/report-button';
import { useIsStaff } from '../report/use-is-staff';
import { LinkButton } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';
import { RunHeader } from './run-header';
import { isUnderWay } from './run-status';
import styles from './theatre.module.css';
import { useAutoAdvance, type ViewerOptions } from './viewer-options';

/** The engine and the theatre are fetched only when there is something to play. */
export const ReplayLoader = dynamic(
  async () => (await inTime(import('./replay-loader'))).ReplayLoader,
  {
    ssr: false,
    loading: () => <Loading />,
  },
);

const Broadcast = dynamic(async () => (await inTime(import('../live/broadcast'))).Broadcast, {
  ssr: false,
  loading: () => <Loading />,
});

const GLYPHS: Readonly<Record<RunStatus, GlyphName>> = {
  PLAYING: 'fight',
  QUEUED: 'clock',
  FAILED: 'warning',
  REJECTED: 'cross',
  DISQUALIFIED: 'eye-off',
  VERIFIED: 'lock',
};

interface RunProps extends ViewerOptions {
  readonly run: RunDetailsFragment;
}

/** Why a run has no replay. It gives way to the replay as soon as the verdict comes. */
function NoReplay({ run, ...options }: RunProps): ReactNode {
  const t = useTranslations('theatre');
  const router = useRouter();
  const { me } = useSession();
  const { id, status, rejection, result } = run;
  const open = isUnderWay(status) || status === 'FAILED';
  const { data } = useSubscription(open ? WatchStatus : null, { id });
  const live = data?.runUpdated.status;
  useEffect(() => {
    if (live && live !== status) router.refresh();
  }, [live, status, router]);

  useAutoAdvance(true, options);

  const state = status === 'VERIFIED' ? 'SEALED' : status;
  return (
    <div className={styles.noReplay}>
      <RunHeader source={run} terms={run}>
        {!options.embedded && (
          <ReportButton playerId={run.player.id} runId={id} size="small" tone="quiet" />
        )}
      </RunHeader>
      <Panel className="empty-panel" role="status">
        <Glyph name={GLYPHS[status]} size={56} />
        <h2>{t(`state.${state}.title`)}</h2>
        <p>{t(`state.${state}.text`)}</p>
        {rejection && (
          <p>{t(`rejection.${rejection.code}`, { index: rejection.actionIndex ?? 0 })}</p>
        )}
        {result && state === 'SEALED' && <strong>{t('score', { score: result.score })}</strong>}
        {status === 'PLAYING' && me?.id === run.player.id ? (
          <LinkButton
            tone="brass"
            href={run.raceId ? raceHref({ id: run.raceId }) : `/play?run=${id}`}
          >
            {t('resume')}
          </LinkButton>
        ) : (
          <LinkButton href="/runs">{t('browse')}</LinkButton>
        )}
      </Panel>
    </div>
  );
}

/** A run that ended with no public replay, which staff can still watch in order to review it. */
function Unranked({ run, ...options }: RunProps): ReactNode {
  const unwatched = <NoReplay run={run} {...options} />;
  if (!useIsStaff()) return unwatched;
  if (run.status === 'DISQUALIFIED') return <ReplayLoader run={run} {...options} />;
  return <Broadcast run={run} fallback={unwatched} {...options} />;
}

export function RunPage({ run, ...options }: RunProps): ReactNode {
  if (run.replayUrl) return <ReplayLoader key={run.id} run={run} {...options} />;
  const unwatched = <NoReplay run={run} {...options} />;
  if (!run.watchable) return unwatched;
  if (!isUnderWay(run.status)) return <Unranked key={run.id} run={run} {...options} />;
  return <Broadcast key={run.id} run={run} fallback={unwatched} {...options} />;
}

export function NoSuchRun(): ReactNode {
  const t = useTranslations('theatre');
  return (
    <Page title={t('state.UNKNOWN.title')} narrow>
      <Panel className="empty-panel">
        <Glyph name="search" size={56} />
        <p>{t('state.UNKNOWN.text')}</p>
        <LinkButton tone="brass" href="/runs">
          {t('browse')}
        </LinkButton>
        <LinkButton href="/runs/file">{t('file.title')}</LinkButton>
      </Panel>
    </Page>
  );
}

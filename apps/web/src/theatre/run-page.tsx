'use client';

import { WatchStatus, type RunDetailsFragment, type RunStatus } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { useSubscription } from '../api/use-query';
import { inTime } from '../api/waits';
import { Glyph } from '../art';
import type { GlyphName } from '../art';
import { ReportButton } from '../report/report-button';
import { useIsStaff } from '../report/use-is-staff';
import { LinkButton } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';
import { Billing } from './billing';
import { isUnderWay } from './run-status';
import styles from './theatre.module.css';
import { useMoveOn } from './venue';
import type { Venue } from './venue';

/** The engine and the theatre are fetched only when there is something to play. */
export const Cinema = dynamic(async () => (await inTime(import('./cinema'))).Cinema, {
  ssr: false,
  loading: () => <Loading />,
});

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

interface RunProps extends Venue {
  readonly run: RunDetailsFragment;
}

/** Why a run has no replay. It gives way to the replay as soon as the verdict comes. */
function NoReplay({ run, ...venue }: RunProps): ReactNode {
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

  useMoveOn(true, venue);

  const state = status === 'VERIFIED' ? 'SEALED' : status;
  return (
    <div className={styles.lobby}>
      <Billing source={run} mode={run.mode} chapter={run.chapter}>
        {!venue.embedded && (
          <ReportButton playerId={run.player.id} runId={id} size="small" tone="quiet" />
        )}
      </Billing>
      <Panel className={styles.stub} role="status">
        <Glyph name={GLYPHS[status]} size={56} />
        <h2>{t(`state.${state}.title`)}</h2>
        <p>{t(`state.${state}.text`)}</p>
        {rejection && (
          <p>{t(`rejection.${rejection.code}`, { index: rejection.actionIndex ?? 0 })}</p>
        )}
        {result && state === 'SEALED' && <strong>{t('score', { score: result.score })}</strong>}
        {status === 'PLAYING' && me?.id === run.player.id ? (
          <LinkButton tone="brass" href={`/play?run=${id}`}>
            {t('resume')}
          </LinkButton>
        ) : (
          <LinkButton href="/runs">{t('browse')}</LinkButton>
        )}
      </Panel>
    </div>
  );
}

/** A run that ended with no public replay, which staff watch all the same in order to judge it. */
function Unranked({ run, ...venue }: RunProps): ReactNode {
  const unwatched = <NoReplay run={run} {...venue} />;
  if (!useIsStaff()) return unwatched;
  if (run.status === 'DISQUALIFIED') return <Cinema run={run} {...venue} />;
  return <Broadcast run={run} fallback={unwatched} {...venue} />;
}

export function RunPage({ run, ...venue }: RunProps): ReactNode {
  if (run.replayUrl) return <Cinema key={run.id} run={run} {...venue} />;
  const unwatched = <NoReplay run={run} {...venue} />;
  if (!run.watchable) return unwatched;
  if (!isUnderWay(run.status)) return <Unranked key={run.id} run={run} {...venue} />;
  return <Broadcast key={run.id} run={run} fallback={unwatched} {...venue} />;
}

export function NoSuchRun(): ReactNode {
  const t = useTranslations('theatre');
  return (
    <Page title={t('state.UNKNOWN.title')} narrow>
      <Panel className={styles.stub}>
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

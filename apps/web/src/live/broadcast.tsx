import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Glyph } from '../art';
import { isUnderWay } from '../theatre/run-status';
import { Theatre } from '../theatre/theatre';
import styles from '../theatre/theatre.module.css';
import type { ViewerOptions } from '../theatre/viewer-options';
import { Loading } from '../ui/notice';
import { follow, withoutEnding, type Feed } from './feed';

interface BroadcastProps extends ViewerOptions {
  readonly run: RunDetailsFragment;
  /** What to show if the run cannot be watched after all. */
  readonly fallback: ReactNode;
}

function LiveStatus({
  feed: { status, spectators, connected },
}: {
  readonly feed: Feed;
}): ReactNode {
  const t = useTranslations('theatre');
  const live = useTranslations('live');
  if (status === 'VERIFIED') return null;
  if (!isUnderWay(status)) {
    return (
      <strong role="alert" className="text-bad">
        {t(`state.${status}.title`)}
      </strong>
    );
  }
  const stage = status === 'QUEUED' ? t('state.QUEUED.title') : live('title');
  return (
    <>
      <strong className={styles.liveBadge} data-off={connected ? undefined : ''} role="status">
        {connected ? stage : t('reconnecting')}
      </strong>
      <span>
        <Glyph name="eye" /> {live('spectators', { count: spectators })}
      </span>
    </>
  );
}

/** A run under way, followed to its verdict. It then goes on as that run's replay. */
export function Broadcast({ run, fallback, ...options }: BroadcastProps): ReactNode {
  const [feed, setFeed] = useState<Feed | 'closed'>();
  useEffect(() => follow(run.id, setFeed), [run.id]);
  if (feed === 'closed') return fallback;
  return feed ? <Spectating {...{ run, feed }} {...options} /> : <Loading />;
}

interface SpectatingProps extends ViewerOptions {
  readonly run: RunDetailsFragment;
  readonly feed: Feed;
}

/** The theatre is not given the ending until the spectator is there, so no part of it can tell. */
function Spectating({ run, feed, ...options }: SpectatingProps): ReactNode {
  // One who comes upon a run that has ended, as staff do to review it, is not following it.
  const [reached, setReached] = useState(isUnderWay(feed.status) ? 0 : Infinity);
  const behind = reached < feed.runTimeline.last.at;
  const told = useMemo(() => (behind ? withoutEnding(feed) : feed), [behind, feed]);
  return (
    <Theatre
      runTimeline={told.runTimeline}
      source={{ ...run, status: told.status }}
      onReached={setReached}
      {...options}
    >
      <LiveStatus feed={told} />
    </Theatre>
  );
}

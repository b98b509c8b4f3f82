import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Glyph } from '../art';
import { isUnderWay } from '../theatre/run-status';
import { Theatre } from '../theatre/theatre';
import styles from '../theatre/theatre.module.css';
import type { ViewerOptions } from '../theatre/viewer-options';
import { Loading } from '../ui/notice';
import { follow, type Feed } from './feed';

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
  if (!feed) return <Loading />;
  return (
    <Theatre runTimeline={feed.runTimeline} source={{ ...run, status: feed.status }} {...options}>
      <LiveStatus feed={feed} />
    </Theatre>
  );
}

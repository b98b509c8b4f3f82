import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chapter } from '@/boards/chapters';
import { LiveCards, useLiveRuns } from '@/live/live-runs';
import { Panel } from '@/ui/panel';

const SHOWN_MAX = 8;

/** The furthest attempts that can be watched. It is not shown while there are none. */
export function PlayingNow({ chapters }: { readonly chapters: readonly Chapter[] }): ReactNode {
  const t = useTranslations('daily');
  const runs = useLiveRuns('DAILY').data?.liveRuns ?? [];
  if (runs.length === 0) return null;
  return (
    <Panel title={t('live')}>
      <LiveCards runs={runs.slice(0, SHOWN_MAX)} chapters={chapters} />
    </Panel>
  );
}

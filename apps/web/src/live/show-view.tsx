import { FindRun } from '@chaosforge/client/theatre';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { Refused } from '@/refusal/refused';
import { NoSuchRun, RunPage } from '@/theatre/run-page';
import { useAutoAdvance, type ViewerOptions } from '@/theatre/viewer-options';
import { downloaded } from '@/ui/lazy-part';
import { Loading } from '@/ui/notice';
import type { Show } from './programme';

const RaceShow = dynamic(async () => (await downloaded(() => import('./race-show'))).RaceShow, {
  ssr: false,
  loading: () => <Loading />,
});

interface ShowViewProps extends ViewerOptions {
  readonly show: Show;
  /** The name of the racer for whose sake a race is on. */
  readonly racer?: string;
}

/** Plays a run or a race. Give it a new key for each show. */
export function ShowView({ show: { kind, id }, racer, ...options }: ShowViewProps): ReactNode {
  if (kind === 'race') return <RaceShow {...{ id, racer }} {...options} />;
  return <RunShow id={id} {...options} />;
}

function RunShow({ id, ...options }: ViewerOptions & { readonly id: string }): ReactNode {
  const { data, error, reload } = useQuery(FindRun, { id });
  useAutoAdvance(error !== undefined || data?.run === null, options);
  if (error) return <Refused error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return data.run ? <RunPage run={data.run} {...options} /> : <NoSuchRun />;
}

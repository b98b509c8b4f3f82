'use client';

import { FindRun } from '@chaosforge/client/theatre';
import type { ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { NotLoaded } from '../refusal/not-loaded';
import { NoSuchRun, RunPage } from './run-page';
import type { ViewerOptions } from './viewer-options';

/** A run's page. The run has come with it, unless the site's server could not read it. */
export function RunById({ id, ...options }: ViewerOptions & { readonly id: string }): ReactNode {
  const query = useQuery(FindRun, { id });
  if (query.error?.code === 'BAD_USER_INPUT') return <NoSuchRun />;
  if (!query.data) return <NotLoaded query={query} />;
  return query.data.run ? <RunPage run={query.data.run} {...options} /> : <NoSuchRun />;
}

import { unescape } from 'node:querystring';
import { foldCode } from '@chaosforge/replay';
import { cache } from 'react';
import { serverRequest, type Outcome } from '../api/server-request';
import { RUN_FIELDS } from './run-summary';
import type { RunSummary } from './run-summary';

const RUN = `query RunSummary($id: ID!) { run(id: $id) { ${RUN_FIELDS} } }`;

/** For server components. Its data is null if there is no such run. */
export const findRun = cache(async (segment: string): Promise<Outcome<RunSummary | null>> => {
  const id = foldCode(unescape(segment), 'id');
  const { data, refusal } = await serverRequest<{ run: RunSummary | null }>(RUN, { id });
  if (!refusal) return { data: data.run };
  return refusal.extensions?.code === 'BAD_USER_INPUT' ? { data: null } : { refusal };
});

import { unescape } from 'node:querystring';
import { foldCode } from '@chaosforge/replay';
import { cache } from 'react';
import { ApiError } from '../api/request';
import { serverRequest } from '../api/server-request';
import { RUN_FIELDS } from './run-summary';
import type { RunSummary } from './run-summary';

const RUN = `query RunSummary($id: ID!) { run(id: $id) { ${RUN_FIELDS} } }`;

/** For server components. Null if there is no such run, and undefined if the API could not say. */
export const findRun = cache(async (segment: string): Promise<RunSummary | null | undefined> => {
  const id = foldCode(unescape(segment), 'id');
  try {
    return (await serverRequest<{ run: RunSummary | null }>(RUN, { id })).run;
  } catch (cause) {
    return ApiError.from(cause).code === 'BAD_USER_INPUT' ? null : undefined;
  }
});

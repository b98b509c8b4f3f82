import { FindRun, type RunDetailsFragment } from '@chaosforge/client/theatre';
import { unescape } from 'node:querystring';
import { foldCode } from '@chaosforge/replay';
import { cache } from 'react';
import { serverRequest, type Outcome } from '../api/server-request';

/** For server components. Its data is null if there is no such run. */
export const findRun = cache(
  async (segment: string): Promise<Outcome<RunDetailsFragment | null>> => {
    const id = foldCode(unescape(segment), 'id');
    const { data, refusal } = await serverRequest(FindRun, { id });
    if (!refusal) return { data: data.run };
    return refusal.extensions?.code === 'BAD_USER_INPUT' ? { data: null } : { refusal };
  },
);

import type { Arguments, Operation } from '@chaosforge/client';
import { ApiError, type GraphqlError } from '@chaosforge/client/errors';
import { headers } from 'next/headers';
import { passedOn } from './passed-on';
import { sendWithRetries } from './request';

/** A refusal is plain data, which a server component can give to `RefusedPage`. */
export type Outcome<Data> =
  | { readonly data: Data; readonly refusal?: undefined }
  | { readonly data?: undefined; readonly refusal: GraphqlError };

/** `request` for server components, made as the visitor. It never rejects: that would be a 500. */
export async function serverRequest<Data, Variables>(
  query: Operation<Data, Variables>,
  ...[variables]: Arguments<Variables>
): Promise<Outcome<Data>> {
  const options = { origin: process.env.CHAOSFORGE_API_URL, headers: passedOn(await headers()) };
  try {
    return { data: await sendWithRetries(query, variables, options) };
  } catch (cause) {
    const { message, extensions } = ApiError.from(cause);
    return { refusal: { message, extensions } };
  }
}

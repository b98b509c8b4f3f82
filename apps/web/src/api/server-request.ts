import { headers } from 'next/headers';
import { request, type Variables } from './request';

// Without the visitor's address, every page would count against the site's own rate limit.
const PASSED_ON = ['cookie', 'x-chaosforge-visitor', 'x-forwarded-for', 'x-request-id'];

/** `request` for server components, made as the visitor. */
export async function serverRequest<Data>(query: string, variables?: Variables): Promise<Data> {
  const passed = [...(await headers())].filter(([name]) => PASSED_ON.includes(name));
  const origin = process.env.CHAOSFORGE_API_URL;
  return request<Data>(query, variables, { origin, headers: Object.fromEntries(passed) });
}

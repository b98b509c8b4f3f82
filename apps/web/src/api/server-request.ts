import { headers } from 'next/headers';
import { request, type Variables } from './request';

/** `request` for server components, made as the visitor. */
export async function serverRequest<Data>(query: string, variables?: Variables): Promise<Data> {
  const cookie = (await headers()).get('cookie');
  const origin = process.env.CHAOSFORGE_API_URL;
  return request<Data>(query, variables, { origin, headers: cookie ? { cookie } : {} });
}

import type { IncomingMessage } from 'node:http';

export interface OwnSite {
  publicOrigin: string | undefined;
  /** Whether the request came over HTTPS. */
  secure: boolean;
}

/** `none` is an address that was typed or bookmarked. `same-site` would be a sibling host or port. */
const OWN_FETCH_SITES = ['same-origin', 'none'];

/** Whether a page of another origin made a browser send this. A program's request is not such a one. */
export function isFromOtherOrigin({ headers, method }: IncomingMessage, site: OwnSite): boolean {
  const { origin, referer, host, 'sec-fetch-site': fetchSite } = headers;
  if (fetchSite !== undefined && !OWN_FETCH_SITES.includes(fetchSite)) return true;
  if (origin !== undefined) return !isOwn(origin, host, site);
  if (fetchSite !== undefined || method === 'POST') return false;

  // Over plain HTTP, a browser sends neither header for a link or an image, and a page can withhold
  // the referrer. This site's pages never do.
  if (!headers['user-agent']?.startsWith('Mozilla/')) return false;
  return referer === undefined || !isOwn(referer, host, site);
}

function isOwn(page: string, host: string | undefined, { publicOrigin, secure }: OwnSite): boolean {
  if (!URL.canParse(page)) return false;
  const url = new URL(page);
  if (url.origin === publicOrigin) return true;
  // Anyone on the network can forge a plain HTTP page of a host that is served over HTTPS.
  const hostHasTls = publicOrigin ? publicOrigin === `https://${url.host}` : secure;
  return url.host === host && (url.protocol === 'https:' || !hostHasTls);
}

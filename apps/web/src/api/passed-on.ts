// Without the visitor's address, every page would count against the site's own rate limit.
const ALWAYS = ['cookie', 'x-chaosforge-visitor', 'x-forwarded-for', 'x-request-id'];

type PageHeaders = Pick<Headers, 'get' | 'entries'>;

/**
 * The headers of a request for a page that the site's server gives to the API. A link from elsewhere
 * opens the page signed in. But if another origin loads it as an image or in a frame, the API is
 * told, and lets it use neither the visitor's cookie nor their limits.
 */
export function passedOn(headers: PageHeaders): Record<string, string> {
  const isOpened = headers.get('sec-fetch-dest') === 'document';
  const names = isOpened ? ALWAYS : [...ALWAYS, 'sec-fetch-site'];
  return Object.fromEntries([...headers.entries()].filter(([name]) => names.includes(name)));
}

/** The same, for a read that must not depend on who is signed in. */
export function passedOnAsVisitor(headers: PageHeaders): Record<string, string> {
  return Object.fromEntries(
    Object.entries(passedOn(headers)).filter(([name]) => name !== 'cookie'),
  );
}

import type { Caller } from '@chaosforge/domain/accounts';
import { DAY_MS, SECOND_MS } from '@chaosforge/platform';
import { parseCookie, stringifySetCookie } from 'cookie';

const NAMES = {
  /** The token that signs the browser in. */
  session: 'chaosforge_session',
  /** The day on which this browser's session cookie was last renewed. */
  renewedOn: 'chaosforge_renewed',
  /** Which accounts have signed out of this browser: see the domain's `device-marks.ts`. */
  deviceMarks: 'chaosforge_device',
};

export type CookieName = keyof typeof NAMES;

// The longest that browsers allow.
const COOKIE_SECONDS = (400 * DAY_MS) / SECOND_MS;

export function cookiesIn(header = ''): Caller['cookies'] {
  const sent = parseCookie(header);
  return {
    session: sent[NAMES.session],
    renewedOn: sent[NAMES.renewedOn],
    deviceMarks: sent[NAMES.deviceMarks],
  };
}

/** The `Set-Cookie` value that sets a cookie, or with no value removes it. */
export function setCookieOf(name: CookieName, value: string | null, secure: boolean): string {
  return stringifySetCookie({
    name: NAMES[name],
    value: value ?? '',
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: value ? COOKIE_SECONDS : 0,
  });
}

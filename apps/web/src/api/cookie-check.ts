import { ApiError } from '@chaosforge/client/errors';

const PROBE = 'chaosforge_probe=1';

let dropsSignIn = false;

function cookiesBlocked(): ApiError {
  return new ApiError('COOKIES_BLOCKED', 'The browser does not keep the cookie that signs it in.');
}

/** Call it before signing in or registering, or an account would be made that this browser can never use. */
export function assertCookiesKept(): void {
  // `navigator.cookieEnabled` is true in some browsers that block this site's cookies.
  document.cookie = `${PROBE}; SameSite=Lax; Path=/`;
  const kept = document.cookie.includes(PROBE);
  document.cookie = `${PROBE}; SameSite=Lax; Path=/; Max-Age=0`;
  if (!kept || dropsSignIn) throw cookiesBlocked();
}

/** For a sign-in that worked and left the browser signed out: a filter may drop only that cookie. */
export function signInDropped(): ApiError {
  dropsSignIn = true;
  return cookiesBlocked();
}

import { NextResponse, type NextRequest } from 'next/server';
import { securityHeaders } from '@/security/headers';

/** Next finds the nonce in the request's policy, and puts it on every script that it writes. */
export function proxy(request: NextRequest): NextResponse {
  const headers = securityHeaders({
    path: request.nextUrl.pathname,
    nonce: btoa(crypto.randomUUID()),
    overTls: process.env.CHAOSFORGE_PUBLIC_URL?.startsWith('https:') ?? false,
    development: process.env.NODE_ENV === 'development',
  });
  const inbound = new Headers(request.headers);
  inbound.set('content-security-policy', headers['content-security-policy']);
  const init = { request: { headers: inbound }, headers };
  if (canBeDecoded(request.nextUrl.pathname)) return NextResponse.next(init);
  // Next itself fails on such a path, wherever a route takes a parameter from it.
  return NextResponse.rewrite(new URL('/malformed-address', request.url), { ...init, status: 400 });
}

function canBeDecoded(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

// The API's paths pass through the site only in development, and carry the API's own headers.
export const config = { matcher: '/((?!_next/static/|api/|graphql$).*)' };

import type { IncomingMessage } from 'node:http';
import type { TLSSocket } from 'node:tls';
import { Config, DAY_MS, SECOND_MS } from '@chaosforge/backend';
import proxyAddress from '@fastify/proxy-addr';
import { Injectable } from '@nestjs/common';
import { parseCookie, stringifySetCookie } from 'cookie';
import ipaddr from 'ipaddr.js';
import { Refusal } from '../refusal.js';

const COOKIE = 'chaosforge_session';
const MARKS_COOKIE = 'chaosforge_device';

// The longest that browsers allow.
const COOKIE_SECONDS = (400 * DAY_MS) / SECOND_MS;

/** What a request says of its sender, before any of it is checked against the database. */
export interface Caller {
  /** What rate limits count by: an IPv4 address, or an IPv6 network. */
  address: string;
  userAgent: string;
  secure: boolean;
  bearerToken: string | undefined;
  cookieToken: string | undefined;
  /** Which accounts have signed out of this browser: see `device-marks.ts`. */
  deviceMarks: string;
}

@Injectable()
export class Callers {
  private readonly isTrustedProxy: (address: string, hop: number) => boolean;

  constructor(private readonly config: Config) {
    this.isTrustedProxy = proxyAddress.compile([...config.trustedProxies]);
  }

  of(request: IncomingMessage): Caller {
    const { headers } = request;
    const cookies = parseCookie(headers.cookie ?? '');
    return {
      address: networkOf(proxyAddress(request, this.isTrustedProxy)),
      userAgent: headers['user-agent'] ?? '',
      secure: this.isSecure(request),
      bearerToken: bearerTokenIn(headers.authorization),
      cookieToken: cookies[COOKIE],
      deviceMarks: cookies[MARKS_COOKIE] ?? '',
    };
  }

  /**
   * Browsers attach the cookie to sockets and forms that other sites open, and always say so in
   * `Origin`. Programs send no `Origin`.
   */
  assertSameOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (origin === undefined || origin === this.config.publicOrigin) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    throw new Refusal(
      'FORBIDDEN',
      'The request comes from another site. If it is this one behind a proxy, set CHAOSFORGE_PUBLIC_URL.',
    );
  }

  private isSecure({ socket, headers }: IncomingMessage): boolean {
    if (this.config.publicOrigin) return this.config.publicOrigin.startsWith('https:');
    if ((socket as Partial<TLSSocket>).encrypted) return true;
    const viaProxy = this.isTrustedProxy(socket.remoteAddress ?? '', 0);
    return viaProxy && headers['x-forwarded-proto'] === 'https';
  }
}

export function bearerTokenIn(authorization: unknown): string | undefined {
  return typeof authorization === 'string' ? /^Bearer +(.*)/i.exec(authorization)?.[1] : undefined;
}

/** The `Set-Cookie` value that signs a browser in, or with no token signs it out. */
export function sessionCookie(token: string | null, caller: Caller): string {
  return cookie(COOKIE, token, caller);
}

export function deviceMarksCookie(marks: string, caller: Caller): string {
  return cookie(MARKS_COOKIE, marks, caller);
}

function cookie(name: string, value: string | null, { secure }: Caller): string {
  return stringifySetCookie({
    name,
    value: value ?? '',
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: value ? COOKIE_SECONDS : 0,
  });
}

// One IPv6 customer holds a whole /64, and could otherwise use a new address for each request.
function networkOf(address: string | undefined): string {
  if (!address || !ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  const network = parsed.parts.slice(0, 4).map((part) => part.toString(16));
  return `${network.join(':')}::/64`;
}

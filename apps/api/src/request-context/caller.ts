import type { IncomingMessage } from 'node:http';
import type { TLSSocket } from 'node:tls';
import type { Caller } from '@chaosforge/domain/accounts';
import { Refusal } from '@chaosforge/domain/refusals';
import { Config } from '@chaosforge/platform';
import { Injectable } from '@nestjs/common';
import { ClientAddresses } from './client-addresses.js';
import { cookiesIn } from './cookies.js';

@Injectable()
export class Callers {
  constructor(
    private readonly config: Config,
    private readonly addresses: ClientAddresses,
  ) {}

  of(request: IncomingMessage): Caller {
    const { headers } = request;
    return {
      address: this.addresses.of(request),
      userAgent: headers['user-agent'] ?? '',
      secure: this.isSecure(request),
      bearerToken: bearerTokenIn(headers.authorization),
      cookies: cookiesIn(headers.cookie),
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

  private isSecure(request: IncomingMessage): boolean {
    const { socket, headers } = request;
    if (this.config.publicOrigin) return this.config.publicOrigin.startsWith('https:');
    if ((socket as Partial<TLSSocket>).encrypted) return true;
    // Each proxy may add its own, and the first is the browser's.
    const saysHttps = /^https\b/i.test(String(headers['x-forwarded-proto']));
    return saysHttps && this.addresses.isFromTrustedProxy(request);
  }
}

export function bearerTokenIn(authorization: unknown): string | undefined {
  return typeof authorization === 'string' ? /^Bearer +(.*)/i.exec(authorization)?.[1] : undefined;
}

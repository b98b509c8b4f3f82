import { finished } from 'node:stream';
import { Clock, type Topic } from '@chaosforge/platform';
import { dayAt } from '@chaosforge/domain/boards';
import { Injectable } from '@nestjs/common';
import { Context } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { Credentials, type Viewer } from '../accounts/credentials.js';
import { Refusal } from '../refusal.js';
import type { Caller } from './caller.js';
import { setCookieOf, type CookieName } from './cookies.js';
import { RateLimits } from './rate-limits.js';
import { Turns } from './turns.js';

/** Lets a call's answer be given to others who ask the same, unless the call forbids it. */
export interface Sharing {
  dependOn(topic: Topic): void;
  forbid(): void;
}

/** One request or subscription. It looks its viewer up only if somebody asks. */
export class Call {
  private knownViewer?: Promise<Viewer | null>;
  private turn?: Promise<void>;
  private endTurn?: () => void;

  constructor(
    readonly caller: Caller,
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
    private readonly turns: Turns,
    private readonly reply?: FastifyReply,
    readonly sharing?: Sharing,
  ) {}

  /** As in the reply's `X-Request-Id`. A subscription has none. */
  get requestId(): string | undefined {
    return this.reply?.request.id;
  }

  /** Null for a visitor. A stale cookie is a visitor's, but a wrong bearer token is a mistake. */
  viewer(): Promise<Viewer | null> {
    this.sharing?.forbid();
    return (this.knownViewer ??= this.findViewer());
  }

  /** The viewer, once their earlier requests to this process have been answered. */
  async signedIn(): Promise<Viewer> {
    const viewer = await this.viewer();
    if (!viewer) throw new Refusal('UNAUTHENTICATED', 'Sign in first, or make a guest.');
    if (viewer.banned) throw new Refusal('BANNED', 'This account is banned.');
    await (this.turn ??= this.takeTurn(viewer.playerId));
    return viewer;
  }

  /** The viewer, about to change something: this counts against their rate limit. */
  async actor(): Promise<Viewer> {
    const viewer = await this.signedIn();
    // A browser's tabs share one cookie, which can change hands under a page that is left open.
    const meant = this.reply?.request.headers['x-player-id'] ?? viewer.playerId;
    if (meant !== viewer.playerId)
      throw new Refusal('PLAYER_CHANGED', 'X-Player-Id names another player than is signed in.');
    await this.limits.spend('playerWrites', viewer.playerId);
    return viewer;
  }

  /** An actor who has signed in. A leaked API token must not be able to take the account. */
  async owner(): Promise<Viewer> {
    const viewer = await this.actor();
    if (viewer.kind === 'DEVICE') return viewer;
    throw new Refusal('FORBIDDEN', 'An API token cannot manage the account. Sign in to do that.');
  }

  /** Signs the rest of this call, and the browser that made it, in or out. */
  become(viewer: Viewer | null): void {
    this.knownViewer = Promise.resolve(viewer);
    // A renewal of the old cookie may be there already.
    void this.reply?.removeHeader('set-cookie');
    this.setCookie('session', viewer?.token ?? null);
  }

  setCookie(name: CookieName, value: string | null): void {
    void this.reply?.header('set-cookie', setCookieOf(name, value, this.caller.secure));
  }

  /**
   * Once a day, so that a slow reply hardly ever puts an old cookie over a new sign-in. The browser
   * keeps the day, since a reply to the site's server or a socket would not bring it the cookie.
   * A reply to GET may be kept by a proxy and given to others, so it never has one.
   */
  private renewCookie({ token }: Viewer): void {
    const today = dayAt(this.clock.now()).key;
    if (this.reply?.request.method !== 'POST' || this.caller.cookies.renewedOn === today) return;
    this.setCookie('session', token);
    this.setCookie('renewedOn', today);
  }

  /** Its answer is on the way, so the player's next request may begin. */
  end(): void {
    this.endTurn?.();
  }

  // A subscription has no end to wait for, and changes nothing.
  private async takeTurn(playerId: string): Promise<void> {
    const response = this.reply?.raw;
    if (!response) return;
    const ended = new Promise<void>((end) => {
      this.endTurn = end;
      finished(response, () => end());
    });
    await this.turns.take(playerId, ended);
  }

  private async findViewer(): Promise<Viewer | null> {
    const { bearerToken, cookies } = this.caller;
    if (bearerToken === undefined) {
      const browser = cookies.session ? await this.credentials.viewer(cookies.session) : null;
      if (browser) this.renewCookie(browser);
      return browser;
    }
    const viewer = await this.credentials.viewer(bearerToken);
    if (viewer) return viewer;
    throw new Refusal('UNAUTHENTICATED', 'The bearer token is unknown, or has been revoked.');
  }
}

@Injectable()
export class Calls {
  constructor(
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
    private readonly turns: Turns,
  ) {}

  open(caller: Caller, reply?: FastifyReply, sharing?: Sharing): Call {
    return new Call(caller, this.credentials, this.limits, this.clock, this.turns, reply, sharing);
  }
}

export interface CallContext {
  call: Call;
}

/** Gives a resolver its call. */
export const ThisCall = (): ParameterDecorator => Context('call');

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by the gate, on `/graphql` and `/api/*`. */
    call: Call;
  }
}

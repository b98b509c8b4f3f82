import type { Topic } from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { Context } from '@nestjs/graphql';
import type { FastifyReply } from 'fastify';
import { Credentials, type Viewer } from '../accounts/credentials.js';
import { Refusal } from '../refusal.js';
import { deviceMarksCookie, sessionCookie, type Caller } from './caller.js';
import { RateLimits } from './rate-limits.js';

/** Lets a call's answer be given to others who ask the same, unless the call forbids it. */
export interface Sharing {
  dependOn(topic: Topic): void;
  forbid(): void;
}

/** One request or subscription. It looks its viewer up only if somebody asks. */
export class Call {
  private knownViewer?: Promise<Viewer | null>;

  constructor(
    readonly caller: Caller,
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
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

  async signedIn(): Promise<Viewer> {
    const viewer = await this.viewer();
    if (!viewer) throw new Refusal('UNAUTHENTICATED', 'Sign in first, or make a guest.');
    if (viewer.banned) throw new Refusal('BANNED', 'This account is banned.');
    return viewer;
  }

  /** The viewer, about to change something: this counts against their rate limit. */
  async actor(): Promise<Viewer> {
    const viewer = await this.signedIn();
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
    void this.reply?.header('set-cookie', sessionCookie(viewer?.token ?? null, this.caller));
  }

  setDeviceMarks(marks: string): void {
    void this.reply?.header('set-cookie', deviceMarksCookie(marks, this.caller));
  }

  private async findViewer(): Promise<Viewer | null> {
    const { bearerToken, cookieToken } = this.caller;
    if (bearerToken === undefined) return cookieToken ? this.credentials.viewer(cookieToken) : null;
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
  ) {}

  open(caller: Caller, reply?: FastifyReply, sharing?: Sharing): Call {
    return new Call(caller, this.credentials, this.limits, reply, sharing);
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

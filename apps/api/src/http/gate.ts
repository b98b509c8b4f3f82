import { Changes } from '@chaosforge/backend';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Calls, type Dependencies } from '../calls/call.js';
import { Callers } from '../calls/caller.js';
import { RateLimits } from '../calls/rate-limits.js';
import { Refusal } from '../refusal.js';
import { AnswerCache, type Draft } from './answer-cache.js';

const PROBES = new Set<string | undefined>(['/healthz', '/readyz']);

/** What every request passes on its way to a resolver or a controller. */
@Injectable()
export class Gate {
  private readonly cache: AnswerCache;
  private readonly drafts = new WeakMap<FastifyRequest, Draft>();

  // Hooks reach only the routes added after them, so this cannot wait for a lifecycle event.
  constructor(
    adapterHost: HttpAdapterHost,
    changes: Changes,
    private readonly callers: Callers,
    private readonly calls: Calls,
    private readonly limits: RateLimits,
  ) {
    this.cache = new AnswerCache(changes);
    const server = adapterHost.httpAdapter.getInstance<FastifyInstance>();
    server.decorateRequest('call');

    // JSON alone, which no form can send. It stays text until the cache has been asked.
    server.removeAllContentTypeParsers();
    server.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) =>
      done(null, text),
    );

    server.addHook('preHandler', (request, reply, done) => {
      if (PROBES.has(request.routeOptions.url)) return done();
      this.callers.assertSameOrigin(request.raw);
      void reply.header('x-content-type-options', 'nosniff').header('cache-control', 'no-store');
      const key = cacheKeyOf(request);
      const answer = key && this.cache.get(key);
      if (answer) return void reply.type(answer.contentType).send(answer.body);
      this.admit(request, reply, key).then(() => done(), done);
    });

    server.addHook('onSend', (request, reply, body, done) => {
      const draft = this.drafts.get(request);
      if (draft && request.call.shareable && typeof body === 'string') {
        draft.keep({
          contentType: String(reply.getHeader('content-type')),
          body: Buffer.from(body),
        });
      } else {
        draft?.discard();
      }
      done();
    });
  }

  private async admit(request: FastifyRequest, reply: FastifyReply, key?: string): Promise<void> {
    const caller = this.callers.of(request.raw);
    await this.limits.spend('addressRequests', caller.address);
    if (typeof request.body === 'string') request.body = parseJson(request.body);
    request.call = this.calls.open(caller, reply, key ? this.draft(request, key) : undefined);
  }

  private draft(request: FastifyRequest, key: string): Dependencies {
    const draft = this.cache.draft(key);
    this.drafts.set(request, draft);
    return draft;
  }
}

function cacheKeyOf({ body, headers, url }: FastifyRequest): string | undefined {
  if (url !== '/graphql' || typeof body !== 'string') return undefined;
  return `${headers.accept ?? ''}\n${body}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('BAD_REQUEST', 'The body is not valid JSON.');
  }
}

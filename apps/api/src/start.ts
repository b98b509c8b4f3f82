import type { RequestListener } from 'node:http';
import {
  BackendModule,
  cannotListen,
  nestLogger,
  openBackend,
  type Clock,
  type Config,
  type Part,
} from '@chaosforge/backend';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { OPERATOR, type Operator } from './admin/staff.js';
import { ApiModule } from './api.module.js';
import { ClientAddresses } from './calls/client-addresses.js';
import { createHttpServer, drain } from './http/server.js';

export interface ApiOptions {
  /** Answers every request outside `/graphql`, `/api/*`, `/healthz` and `/readyz`. */
  fallback?: RequestListener;
  clock?: Clock;
  operator?: Operator;
}

export interface Api extends Part {
  url: string;
}

/** Starts listening. Closing it fails readiness, ends the sockets and drains the requests. */
export async function startApi(config: Config, options: ApiOptions = {}): Promise<Api> {
  const backend = await openBackend(config, 'api', options.clock);
  let app: NestFastifyApplication | undefined;
  const { fallback } = options;
  const site: RequestListener = (request, response) => {
    app?.get(ClientAddresses).vouchFor(request);
    fallback?.(request, response);
  };
  const close = async (): Promise<void> => {
    backend.health.leave();
    if (app) await drain(app.getHttpServer(), app.close());
    await backend.close();
  };
  try {
    app = await NestFactory.create<NestFastifyApplication>(
      {
        module: ApiModule,
        imports: [BackendModule.of(backend)],
        providers: [{ provide: OPERATOR, useValue: options.operator ?? null }],
      },
      createHttpServer(fallback && site),
      { logger: nestLogger(backend.log), abortOnError: false, bodyParser: false },
    );
    await app.init();
    const url = await listen(app, config);
    backend.log.info({ url }, 'api listening');
    return { url, health: backend.health, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function listen(app: NestFastifyApplication, { host, port }: Config): Promise<string> {
  try {
    return await app.getHttpAdapter().getInstance().listen({ host, port });
  } catch (cause) {
    throw cannotListen(host, port, cause);
  }
}

import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { collectDefaultMetrics } from 'prom-client';
import type { Service } from '../platform.js';
import type { Config } from '../config.js';
import { cannotListen } from '../setup-error.js';
import type { Health } from './health.js';
import { registry } from './metrics.js';
import { watchdog } from './watchdog.js';

/** Answers probes and Prometheus for a whole process, from before its services have started. */
export class Monitor {
  private services: readonly Health[] = [];

  watch(...services: Health[]): void {
    this.services = services;
  }

  /** The probes and `/metrics`, on `CHAOSFORGE_METRICS_PORT` if that is set. */
  async listen({ host, metricsPort }: Config): Promise<Service | undefined> {
    if (metricsPort === undefined) return undefined;
    collectDefaultMetrics({ register: registry });
    return this.serve(host, metricsPort, true);
  }

  /** The probes alone, on the public port of an API that cannot start yet. */
  serveProbes({ host, port }: Config): Promise<Service> {
    return this.serve(host, port, false);
  }

  private async serve(host: string, port: number, withMetrics: boolean): Promise<Service> {
    const server = createServer(({ url = '' }, response) => {
      const [path] = url.split('?');
      const answering =
        withMetrics && path === '/metrics'
          ? this.sendMetrics(response)
          : this.probe(path, response);
      answering.catch(() => response.destroy());
    });
    await once(server.listen(port, host), 'listening').catch((cause: unknown) => {
      throw cannotListen(host, port, cause);
    });
    return {
      async close() {
        server.close().closeAllConnections();
        await once(server, 'close');
      },
    };
  }

  private async sendMetrics(response: ServerResponse): Promise<void> {
    await Promise.all(this.services.map((service) => service.measure()));
    response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  }

  private async probe(path: string | undefined, response: ServerResponse): Promise<void> {
    const send = (status: number, body: object): void =>
      void response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(body));
    const refuse = (status: number, code: string, message: string): void =>
      send(status, { errors: [{ message, extensions: { code } }] });

    const problem = path === '/healthz' ? watchdog.problem() : await this.problem();
    if (problem) refuse(503, 'UNAVAILABLE', problem);
    else if (path === '/healthz' || path === '/readyz') send(200, { status: 'ok' });
    else refuse(404, 'NOT_FOUND', 'This port has /metrics, /healthz and /readyz.');
  }

  private async problem(): Promise<string | undefined> {
    // The cause would name the database's address, so only the log has it.
    if (this.services.length === 0) return 'The server is waiting for its database and schema.';
    const problems = await Promise.all(this.services.map((service) => service.problem()));
    return problems.find(Boolean);
  }
}

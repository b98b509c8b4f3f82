import { once } from 'node:events';
import * as http from 'node:http';
import * as net from 'node:net';
import type { Duplex } from 'node:stream';
import type { Manifests } from './manifests.js';
import type { Pod } from './pod.js';
import type { IngressPath } from './resources.js';

interface Endpoint {
  readonly host: string;
  readonly port: number;
}

/** The Services and the Ingress. Neither tries a second pod, so that no dropped request is hidden. */
export class Network {
  /** Each request through the Ingress that got no answer, or a 5xx. */
  readonly failures: string[] = [];
  private readonly addresses = new Map<string, string>();
  private readonly servers: net.Server[] = [];
  private readonly sockets = new Set<net.Socket>();
  private turn = 0;

  constructor(
    private readonly manifests: Manifests,
    private readonly pods: () => readonly Pod[],
    private readonly newAddress: () => string,
  ) {}

  /** Gives the origin of the Ingress, which speaks plain HTTP here. */
  async open(): Promise<string> {
    for (const { metadata, spec } of this.manifests.all('Service')) {
      const address = this.newAddress();
      this.addresses.set(metadata.name, address);
      for (const { name, port } of spec.ports) {
        const service = net.createServer((client) => join(client, this.pick(metadata.name, name)));
        await this.listen(service, address, port);
      }
    }
    const ingress = http
      .createServer({ keepAliveTimeout: 0 }, (request, response) => this.forward(request, response))
      .on('upgrade', (request, client: Duplex) => {
        join(client, this.route(request))?.write(headOf(request));
      });
    await this.listen(ingress, '127.0.0.1', 0);
    return `http://127.0.0.1:${(ingress.address() as net.AddressInfo).port}`;
  }

  /** What the cluster's DNS would make of a Service's name in a URL. */
  resolve(setting: string): string {
    return setting.replace(/(?<=\/\/|@)[\w-]+(?=:\d+)/, (name) => this.addresses.get(name) ?? name);
  }

  close(): void {
    for (const server of this.servers) server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async listen(server: net.Server, host: string, port: number): Promise<void> {
    this.servers.push(server);
    server.on('connection', (socket) => {
      this.sockets.add(socket.once('close', () => this.sockets.delete(socket)));
    });
    await once(server.listen(port, host), 'listening');
  }

  private forward(request: http.IncomingMessage, response: http.ServerResponse): void {
    const { method = '', url: path = '', headers } = request;
    const fail = (cause: string): void => {
      this.failures.push(`${method} ${path}: ${cause}`);
      if (response.headersSent) response.destroy();
      else response.writeHead(502).end();
    };
    const endpoint = this.route(request);
    if (!endpoint) {
      fail('no pod is ready');
      return;
    }
    const onward = http.request({ ...endpoint, method, path, headers, agent: false }, (answer) => {
      const { statusCode = 502 } = answer;
      if (statusCode >= 500) this.failures.push(`${method} ${path}: ${statusCode}`);
      answer.on('error', ({ message }) => fail(message));
      answer.pipe(response.writeHead(statusCode, answer.headers));
    });
    request.pipe(onward.on('error', ({ message }) => fail(message)));
  }

  /** The longest path that matches wins. */
  private route({ url = '' }: http.IncomingMessage): Endpoint | undefined {
    const [wanted = ''] = url.split('?');
    const matches = ({ path, pathType }: IngressPath): boolean =>
      wanted === path || (pathType === 'Prefix' && wanted.startsWith(path.replace(/\/?$/, '/')));
    const [{ http: rule }] = this.manifests.get('Ingress', 'chaosforge').spec.rules;
    const [best] = rule.paths.filter(matches).sort((a, b) => b.path.length - a.path.length);
    return best && this.pick(best.backend.service.name, best.backend.service.port.name);
  }

  private pick(service: string, portName: string): Endpoint | undefined {
    const { selector, ports } = this.manifests.get('Service', service).spec;
    const target = ports.find(({ name }) => name === portName)?.targetPort;
    const ready = this.pods().filter(
      ({ serving, plan: { template } }) =>
        serving &&
        Object.entries(selector).every(([key, value]) => template.metadata.labels[key] === value),
    );
    const pod = ready[this.turn++ % ready.length];
    return pod && target ? { host: pod.address, port: pod.port(target) } : undefined;
  }
}

/** Joins a client to an endpoint, byte for byte, until either goes. */
function join(client: Duplex, endpoint: Endpoint | undefined): net.Socket | undefined {
  if (!endpoint) return void client.destroy();
  const server = net.connect(endpoint);
  client.on('error', () => server.destroy()).on('close', () => server.destroy());
  server.on('error', () => client.destroy());
  return server.pipe(client).pipe(server);
}

function headOf({ url = '', headers }: http.IncomingMessage): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  return `GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`;
}

import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** For tests: a TCP proxy on loopback, whose connections can be cut or silenced. */
export class FaultyProxy {
  url = '';
  private targetPort = 0;
  private readonly live = new Set<Socket>();
  private readonly silent = new Set<Socket>();
  // Half open, so that a silenced connection does not close when its client does.
  private readonly server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    const target = connect({ port: this.targetPort, host: '127.0.0.1', noDelay: true });
    this.forward(client, target);
    this.forward(target, client);
  });

  static async to(url: string): Promise<FaultyProxy> {
    const proxy = new FaultyProxy();
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    proxy.pointAt(url);
    const own = new URL(url);
    own.port = String((proxy.server.address() as AddressInfo).port);
    proxy.url = own.href.replace(/\/$/, '');
    return proxy;
  }

  /** Follows a server that has restarted on another port. */
  pointAt(url: string): void {
    this.targetPort = Number(new URL(url).port);
  }

  /** Breaks every open connection, with whatever it was carrying. */
  cut(): void {
    for (const socket of this.live) socket.destroy();
  }

  /** As in a failover: open connections carry nothing more and never close, and new ones work. */
  silence(): void {
    for (const socket of this.live) this.silent.add(socket.unpipe().resume());
    this.live.clear();
  }

  /** Ends the silenced connections, as the server's keep-alive does in the end. */
  dropSilent(): void {
    for (const socket of this.silent) socket.destroy();
    this.silent.clear();
  }

  close(): void {
    this.server.close();
    this.cut();
    this.dropSilent();
  }

  private forward(from: Socket, to: Socket): void {
    this.live.add(from);
    from.on('error', () => this.live.has(from) && to.destroy()).pipe(to);
    from.on('close', () => this.live.delete(from) && to.end());
  }
}

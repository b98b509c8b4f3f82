import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** For tests: a loopback port that leads to another, and whose connections can be cut or silenced. */
export class Cable {
  url = '';
  private farPort = 0;
  private readonly live = new Set<Socket>();
  private readonly silent = new Set<Socket>();
  // Half open, so that a silenced connection does not even answer a goodbye.
  private readonly server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ port: this.farPort, host: '127.0.0.1', noDelay: true });
    this.lead(near, far);
    this.lead(far, near);
  });

  static async to(url: string): Promise<Cable> {
    const cable = new Cable();
    await once(cable.server.listen(0, '127.0.0.1'), 'listening');
    cable.plugInto(url);
    const near = new URL(url);
    near.port = String((cable.server.address() as AddressInfo).port);
    cable.url = near.href.replace(/\/$/, '');
    return cable;
  }

  /** A server that has restarted has another port. */
  plugInto(url: string): void {
    this.farPort = Number(new URL(url).port);
  }

  /** Whatever was under way is lost. */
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

  private lead(from: Socket, to: Socket): void {
    this.live.add(from);
    from.on('error', () => this.live.has(from) && to.destroy()).pipe(to);
    from.on('close', () => this.live.delete(from) && to.end());
  }
}

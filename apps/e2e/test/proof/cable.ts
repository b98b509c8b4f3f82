import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback port that leads to another, and whose connections can all be cut. */
export class Cable {
  #sockets = new Set();
  #server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: this.farPort, host: '127.0.0.1', noDelay: true });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.add(one);
      one.on('error', () => other.destroy()).pipe(other);
      one.on('close', () => this.#sockets.delete(one) && other.end());
    }
  });

  static async to(url) {
    const cable = new Cable();
    await once(cable.#server.listen(0, '127.0.0.1'), 'listening');
    cable.plugInto(url);
    const near = new URL(url);
    near.port = cable.#server.address().port;
    return Object.assign(cable, { url: near.href.replace(/\/$/, '') });
  }

  /** A server that has restarted has another port. */
  plugInto(url) {
    this.farPort = Number(new URL(url).port);
  }

  /** Whatever was under way is lost. Gives the number of connections. */
  cut() {
    const count = this.#sockets.size / 2;
    for (const socket of this.#sockets) socket.destroy();
    return Math.floor(count);
  }

  close() {
    this.#server.close();
    this.cut();
  }
}

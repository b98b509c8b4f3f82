// Many spectators, and what a delivery to them costs beside a raw broadcast of the same bytes.

import { median, report, SMALL } from '../../../scripts/bench/report.js';
import { openSocket } from './client.mjs';
import { cpuSecondsOf, withBaseline } from './servers.mjs';

export const SPECTATORS = SMALL ? 200 : 2_000;
const ROUNDS = SMALL ? 3 : 5;
const JOINING_AT_ONCE = 100;

/** Sockets that only count what they are sent. The first also keeps it. */
export class Crowd {
  sockets = [];
  heard = [];
  #awaited = 0;
  #resolve;

  async gather(url, greet) {
    const greetings = [];
    while (this.sockets.length < SPECTATORS) {
      const joining = Array.from({ length: JOINING_AT_ONCE }, async () => {
        const socket = await openSocket(url);
        this.sockets.push(socket);
        greetings.push(greet?.(socket));
      });
      await Promise.all(joining);
    }
    await Promise.all(greetings);
    this.sockets[0].on('message', (message) => this.heard.push(String(message)));
    for (const socket of this.sockets) {
      socket.on('message', () => --this.#awaited === 0 && this.#resolve());
    }
    return this;
  }

  /** The CPU that a server spends on each delivery, when each cause brings everybody one message. */
  async microsecondsADelivery(server, causes) {
    const [before, heardBefore] = [await cpuSecondsOf(server), this.heard.length];
    for (const cause of causes) {
      this.#awaited = SPECTATORS;
      await Promise.all([new Promise((resolve) => (this.#resolve = resolve)), cause()]);
    }
    const seconds = (await cpuSecondsOf(server)) - before;
    if (this.heard.length !== heardBefore + causes.length) {
      throw new Error('The spectators were not sent one message for each cause.');
    }
    return (seconds * 1e6) / (causes.length * SPECTATORS);
  }
}

/** Rounds of `nextCauses` and of the baseline take turns, and the first of each only warms up. */
export function compareWithRawBroadcast({ what, api, spectators, nextCauses }) {
  return withBaseline('bare-broadcaster.mjs', null, async ({ child, port }) => {
    const listeners = await new Crowd().gather(`http://127.0.0.1:${port}`);
    const round = async () => {
      const causes = await nextCauses();
      const ours = await spectators.microsecondsADelivery(api.child, causes);
      const messages = spectators.heard.slice(-causes.length);
      const broadcasts = messages.map((broadcast) => () => child.send({ broadcast }));
      const raw = await listeners.microsecondsADelivery(child, broadcasts);
      return { ours, raw, ratio: ours / raw, bytes: messages.join('').length / messages.length };
    };
    await round();
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await round());

    const typical = (figure) => median(rounds.map((one) => one[figure]));
    const [ours, raw] = ['ours', 'raw'].map((side) => typical(side).toFixed(1));
    const detail = `${ours} and ${raw} µs, ${Math.round(typical('bytes'))} bytes`;
    report({ what, ratio: typical('ratio'), atMost: 3, detail });
  });
}

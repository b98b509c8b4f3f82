import { ApiError } from '@chaosforge/client/errors';
import { jest } from '@jest/globals';
import { POLL_MS, QUIET_MS_MAX, RaceFeed } from '@/race/race-feed';
import { ServerClock } from '@/race/server-clock';

const EPOCH = Date.parse('2031-03-12T12:00:00Z');
const serverMs = () => EPOCH + performance.now();
const stamp = (ms = serverMs()) => new Date(ms).toISOString();
const pass = (ms: number) => jest.advanceTimersByTimeAsync(ms);

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

async function following(start = {}, address = { code: 'K7QM-2XWD' }) {
  const server = {
    race: { id: 'r', version: 1, status: 'RACING', deadline: stamp(serverMs() + 60_000), ...start },
    failure: undefined,
    reads: [],
    sockets: new Set(),
    push: (changes = {}) => {
      for (const socket of server.sockets)
        socket.next({ ...server.race, now: stamp(), ...changes });
    },
  };
  const feed = new RaceFeed(
    {
      read: async (asked) => {
        server.reads.push(asked);
        if (server.failure) throw new ApiError(server.failure, server.failure);
        return { ...server.race, now: stamp(), code: asked.code ?? null };
      },
      watch: (_, observer) => (server.sockets.add(observer), () => server.sockets.delete(observer)),
    },
    address,
  );
  const stop = feed.start();
  await pass(0);
  server.push();
  return { server, feed, stop, version: () => feed.current().race.version };
}

describe('a race’s feed', () => {
  it('never goes back a version, or to an earlier reading of one', async () => {
    const { server, feed } = await following();
    server.push({ version: 5, floor: 3 });
    server.push({ version: 4, floor: 2 });
    server.push({ version: 5, floor: 1, now: stamp(serverMs() - 1) });
    feed.accept({ ...server.race, id: 'another', version: 9, now: stamp() });
    expect(feed.current().race).toMatchObject({ id: 'r', version: 5, floor: 3 });
  });

  it('stays with its race when the room goes on, and keeps the code', async () => {
    const { server, feed } = await following();
    await pass(QUIET_MS_MAX);
    expect(server.reads).toEqual([{ code: 'K7QM-2XWD' }, { id: 'r' }]);
    expect(feed.current().code).toBe('K7QM-2XWD');
  });

  it('asks nothing while the socket tells, and catches up when it has gone quiet', async () => {
    const { server, version } = await following();
    for (let second = 0; second < 30; second++) await pass(1_000).then(() => server.push());
    expect(server.reads).toHaveLength(1);
    server.race.version = 2;
    await pass(QUIET_MS_MAX);
    expect(version()).toBe(2);
  });

  it('asks soon after a deadline of which it has had no word', async () => {
    const { server, version } = await following({ deadline: stamp(serverMs() + 1_000) });
    server.race.version = 2;
    await pass(1_000 + POLL_MS);
    expect(version()).toBe(2);
  });

  it('polls while the socket keeps failing', async () => {
    const { server, version } = await following();
    server.race.version = 2;
    for (let tries = 0; tries < 4; tries++) {
      for (const socket of server.sockets) socket.dropped();
      await pass(POLL_MS / 4);
    }
    expect(version()).toBe(2);
  });

  it.each(['error', 'ended'])('subscribes again after the subscription’s %s', async (event) => {
    const { server } = await following();
    for (const socket of server.sockets) socket[event]();
    expect(server.sockets.size).toBe(0);
    await pass(POLL_MS);
    expect(server.sockets.size).toBe(1);
  });

  it('keeps the race through an outage, says so, and recovers', async () => {
    const { server, feed, version } = await following();
    server.failure = 'NETWORK';
    await pass(60_000);
    expect([version(), feed.current().error.code]).toEqual([1, 'NETWORK']);
    Object.assign(server, { failure: undefined }).race.version = 7;
    await pass(QUIET_MS_MAX);
    expect([version(), feed.current().error]).toEqual([7, undefined]);
  });

  it('waits as long as a rate limit asks', async () => {
    const read = jest
      .fn()
      .mockRejectedValue(new ApiError('RATE_LIMITED', '', { retryAfterSeconds: 60 }));
    new RaceFeed({ read }, { id: 'r' }).start();
    await pass(59_000);
    expect(read).toHaveBeenCalledTimes(1);
  });

  it('rests once the race is over, and leaves nothing behind when stopped', async () => {
    const over = await following({ status: 'FINISHED', deadline: null });
    const { server, stop } = await following();
    stop();
    await pass(600_000);
    expect([over.server.reads.length, server.reads.length, server.sockets.size]).toEqual([1, 1, 0]);
  });
});

describe('the server’s clock', () => {
  it('is not moved by the device’s, or by a message that came late', async () => {
    const clock = new ServerClock();
    clock.observe(stamp(), performance.now());
    jest.setSystemTime(0);
    await pass(5_000);
    clock.observe(stamp(serverMs() - 3_000));
    expect(clock.now()).toBe(serverMs());
  });

  it('jumps ahead after a sleep, and comes back for an answer that proves it fast', () => {
    const clock = new ServerClock();
    clock.observe(stamp(), performance.now());
    clock.observe(stamp(serverMs() + 90_000));
    expect(clock.now()).toBe(serverMs() + 90_000);
    clock.observe(stamp(), performance.now() - 40);
    expect(clock.now()).toBe(serverMs() + 40);
  });
});

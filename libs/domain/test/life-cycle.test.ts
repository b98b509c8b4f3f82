import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Run, RunLifeCycle } from '../src/runs/index.js';
import { insertPlayer, insertRankedRun } from '../src/testing.js';
import { usePlatform } from './harness.js';

const STATUSES = ['PLAYING', 'QUEUED', 'VERIFIED', 'REJECTED', 'FAILED', 'DISQUALIFIED'];

describe("a run's life cycle", () => {
  const world = usePlatform();
  let announced, queued, lifeCycle;
  beforeEach(() => {
    [announced, queued] = [[], []];
    const changes = { announce: (topics) => announced.push(...topics) };
    lifeCycle = new RunLifeCycle(world.database, changes, { add: (ids) => queued.push(...ids) });
  });

  async function runIn(status) {
    const playerId = await insertPlayer(world.database);
    const { id } = await insertRankedRun(world.database, { playerId, at: world.clock.now() });
    await world.database.manager.update(Run, id, { status });
    return id;
  }
  const statusOf = async (id) => (await world.database.manager.findOneBy(Run, { id })).status;
  const take = (transitions, name, ids) =>
    name === 'queue'
      ? transitions.queue(ids, world.clock.now(), { abandoned: true })
      : transitions.apply(name, ids);

  it.each([
    ['queue', 'PLAYING', 'QUEUED'],
    ['verify', 'QUEUED', 'VERIFIED'],
    ['reject', 'QUEUED', 'REJECTED'],
    ['fail', 'QUEUED', 'FAILED'],
    ['retry', 'FAILED', 'QUEUED'],
    ['disqualify', 'VERIFIED', 'DISQUALIFIED'],
    ['restore', 'DISQUALIFIED', 'VERIFIED'],
  ])('can %s only a run that is %s, which becomes %s', async (name, from, to) => {
    for (const status of STATUSES) {
      const id = await runIn(status);
      const changed = await lifeCycle.transaction((_, all) => take(all, name, [id, randomUUID()]));
      const allowed = status === from;
      expect([status, changed, await statusOf(id)]).toEqual([
        status,
        allowed,
        allowed ? to : status,
      ]);
      expect(announced.splice(0)).toEqual(allowed ? [`run:${id}`] : []);
      expect(queued.splice(0)).toEqual(allowed && to === 'QUEUED' ? [id] : []);
    }
  });

  it('announces and queues nothing of a transaction that is rolled back', async () => {
    const id = await runIn('PLAYING');
    const failing = lifeCycle.transaction(async (_, transitions) => {
      await take(transitions, 'queue', [id]);
      throw new Error('undone');
    });
    await expect(failing).rejects.toThrow('undone');
    expect([await statusOf(id), announced, queued]).toEqual(['PLAYING', [], []]);
  });
});

describe("the writers of a run's status", () => {
  // What TypeORM is given to write cannot be told from the text, so any write of a `Run` counts.
  const writesStatus = (source) =>
    [
      /\bINTO\s+"?runs\b/i,
      /\bUPDATE\s+"?runs\b[^`]*?(\bSET|,|\()\s*"?status"?\s*[=,)]/i,
      /\.(insert|into|update|updateAll|upsert|save)(<\w+>)?\(\s*(Run\b|'runs')/,
      /getRepository\(Run\)(?!\.metadata)/,
    ].some((pattern) => pattern.test(source));

  it.each([
    `UPDATE runs SET status = 'QUEUED'`,
    `UPDATE runs run\n SET tries = 0,\n status = $2`,
    'INSERT INTO runs SELECT',
    'tx.update(\n Run, id, columns)',
    'tx.getRepository(Run).save(run)',
  ])('include %j', (source) => expect(writesStatus(source)).toBe(true));

  it('are the life cycle, and the fixtures of tests', () => {
    const root = fileURLToPath(new URL('../../..', import.meta.url));
    const within = (folder, options) =>
      readdirSync(join(root, folder), options).map((name) => join(folder, name));
    const writers = [...within('apps'), ...within('libs')]
      .filter((project) => existsSync(join(root, project, 'src')))
      .flatMap((project) => within(join(project, 'src'), { recursive: true }))
      .filter(
        (file) => file.endsWith('.ts') && writesStatus(readFileSync(join(root, file), 'utf8')),
      );
    expect(writers.sort()).toEqual([
      join('libs/domain/src/runs/life-cycle.ts'),
      join('libs/domain/src/testing.ts'),
    ]);
  });
});

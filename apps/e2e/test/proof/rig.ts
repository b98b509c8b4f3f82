import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, DAY_MS, migrate, newSigningKey } from '@chaosforge/platform';
import { periodAt } from '@chaosforge/domain/boards';
import { TABLES } from '@chaosforge/domain/database';
import { DataFolder, freePort, startDatabase } from '@chaosforge/embedded-db';
import { FaultyProxy } from '@chaosforge/embedded-db/testing';
import { startTool } from '../../src/tools.js';
import { Program, scratchFolder } from '../../src/index.js';
import { shiftedClock } from '../shifted-clock.js';

/**
 * APIs and workers as processes, on a PostgreSQL (and a Redis) of their own. Every connection goes
 * through a proxy, and every part can be killed and started again.
 */
export class Rig {
  apis = [];
  workers = [];
  /** Every API and worker that it has had. */
  history = [];
  clock = shiftedClock(scratchFolder());
  #shiftMs = 0;
  #skewFile = join(scratchFolder(), 'skew');

  static async start({ queue, replicas }) {
    const rig = Object.assign(new Rig(), { folder: DataFolder.open(scratchFolder()) });
    await rig.#startPostgres();
    await migrate(rig.postgres.url, TABLES);
    if (queue === 'redis') await rig.#startRedis();
    rig.database = await connect(rig.ownProxy.url, TABLES, { poolSize: 4 });
    // Far from the end of any day or week, whenever the test is run.
    rig.setTime(+periodAt('WEEK', new Date()).endsAt + 2.5 * DAY_MS);
    rig.setWorkersClock(0);
    rig.env = {
      ...rig.clock.env,
      DATABASE_URL: rig.postgresProxy.url,
      REDIS_URL: rig.redisProxy?.url ?? '',
      CHAOSFORGE_SIGNING_KEY: newSigningKey(),
      CHAOSFORGE_PORT: '0',
      CHAOSFORGE_RATE_LIMIT: 'off',
    };
    const places = Array.from({ length: replicas }, (_, place) => place);
    await Promise.all(places.flatMap((place) => [rig.startApi(place), rig.startWorker(place)]));
    return rig;
  }

  get urls() {
    return this.apis.map(({ proxy }) => proxy.url);
  }

  get proxies() {
    const doors = this.apis.map(({ proxy }) => proxy);
    return [this.postgresProxy, this.redisProxy, ...doors].filter(Boolean);
  }

  /** The database's time, as every API and worker reads it. */
  now() {
    return new Date(Date.now() + this.#shiftMs);
  }

  setTime(ms) {
    this.#shiftMs = ms - Date.now();
    this.clock.shiftBy(this.#shiftMs);
  }

  /** Sets the first worker's own machine so far ahead of the database. */
  setWorkersClock(aheadMs) {
    writeFileSync(this.#skewFile, String(aheadMs));
  }

  async startApi(place) {
    const process = this.#run('apps/api/dist/main.js');
    const url = await process.prints(/"url":"([^"]+)"/);
    const proxy = this.apis[place]?.proxy ?? (await FaultyProxy.to(url));
    proxy.pointAt(url);
    this.apis[place] = { process, proxy };
  }

  async startWorker(place) {
    const skewed = {
      NODE_OPTIONS: `${this.env.NODE_OPTIONS} --import ${new URL('skew-date.js', import.meta.url)}`,
      DATE_SKEW_FILE: this.#skewFile,
    };
    this.workers[place] = this.#run('apps/worker/dist/main.js', place === 0 && skewed);
    await this.workers[place].prints(/worker started/);
  }

  /** SIGQUIT stops it with no checkpoint, so it comes back by crash recovery. */
  async crashPostgres() {
    const pidFile = join(this.folder.path, 'postgres/postmaster.pid');
    process.kill(Number.parseInt(readFileSync(pidFile, 'utf8')), 'SIGQUIT');
    await this.postgres.failure;
    await this.#startPostgres();
  }

  async wipeQueue() {
    if (!this.redis) return this.database.query('DELETE FROM bullmq.job');
    await this.redis.stop('SIGKILL');
    await this.#startRedis();
  }

  async stop() {
    await Promise.all([...this.history, this.redis].map((child) => child?.stop('SIGKILL')));
    await this.database.destroy();
    for (const proxy of [...this.proxies, this.ownProxy]) proxy.close();
    await this.postgres.stop();
    this.folder.close();
  }

  #run(script, env) {
    const program = new Program(script, [], { ...this.env, ...env });
    this.history.push(program);
    return program;
  }

  async #startPostgres() {
    this.postgres = await startDatabase(this.folder, { engine: 'postgres', disposable: true });
    this.postgresProxy ??= await FaultyProxy.to(this.postgres.url);
    this.ownProxy ??= await FaultyProxy.to(this.postgres.url);
    for (const proxy of [this.postgresProxy, this.ownProxy]) proxy.pointAt(this.postgres.url);
  }

  /** It keeps nothing on disk. */
  async #startRedis() {
    const port = String(await freePort());
    this.redis = startTool('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
    await this.redis.prints(/Ready to accept/);
    const url = `redis://127.0.0.1:${port}`;
    this.redisProxy ??= await FaultyProxy.to(url);
    this.redisProxy.pointAt(url);
  }
}

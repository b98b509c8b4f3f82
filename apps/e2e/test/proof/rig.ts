import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, migrate, newSigningKey } from '@chaosforge/backend';
import { DataFolder, freePort, startDatabase } from '@chaosforge/embedded-db';
import { startTool } from '../../src/tools.js';
import { Program, scratchFolder } from '../../src/index.js';
import { Cable } from './cable.js';

/**
 * APIs and workers as processes, on a PostgreSQL (and a Redis) of their own. Every connection goes
 * through a cable, and every part can be killed and started again.
 */
export class Rig {
  apis = [];
  workers = [];
  /** Every API and worker that it has had. */
  history = [];

  static async start({ queue, replicas }) {
    const rig = Object.assign(new Rig(), { folder: DataFolder.open(scratchFolder()) });
    await rig.#startPostgres();
    await migrate(rig.postgres.url);
    if (queue === 'redis') await rig.#startRedis();
    rig.database = await connect(rig.postgresCable.url, { poolSize: 4 });
    rig.env = {
      DATABASE_URL: rig.postgresCable.url,
      REDIS_URL: rig.redisCable?.url ?? '',
      CHAOSFORGE_SIGNING_KEY: newSigningKey(),
      CHAOSFORGE_PORT: '0',
      CHAOSFORGE_RATE_LIMIT: 'off',
    };
    const places = Array.from({ length: replicas }, (_, place) => place);
    await Promise.all(places.flatMap((place) => [rig.startApi(place), rig.startWorker(place)]));
    return rig;
  }

  get urls() {
    return this.apis.map(({ cable }) => cable.url);
  }

  get cables() {
    const doors = this.apis.map(({ cable }) => cable);
    return [this.postgresCable, this.redisCable, ...doors].filter(Boolean);
  }

  async startApi(place) {
    const process = this.#run('apps/api/dist/main.js');
    const url = await process.prints(/"url":"([^"]+)"/);
    const cable = this.apis[place]?.cable ?? (await Cable.to(url));
    cable.plugInto(url);
    this.apis[place] = { process, cable };
  }

  async startWorker(place) {
    this.workers[place] = this.#run('apps/worker/dist/main.js');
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
    for (const cable of this.cables) cable.close();
    await this.postgres.stop();
    this.folder.close();
  }

  #run(script) {
    const program = new Program(script, [], this.env);
    this.history.push(program);
    return program;
  }

  async #startPostgres() {
    this.postgres = await startDatabase(this.folder, { engine: 'postgres', disposable: true });
    this.postgresCable ??= await Cable.to(this.postgres.url);
    this.postgresCable.plugInto(this.postgres.url);
  }

  /** It keeps nothing on disk. */
  async #startRedis() {
    const port = String(await freePort());
    this.redis = startTool('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
    await this.redis.prints(/Ready to accept/);
    const url = `redis://127.0.0.1:${port}`;
    this.redisCable ??= await Cable.to(url);
    this.redisCable.plugInto(url);
  }
}

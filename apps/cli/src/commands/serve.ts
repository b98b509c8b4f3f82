import { once } from 'node:events';
import { startApi } from '@chaosforge/api';
import { endsWithin, migrate, Monitor } from '@chaosforge/platform';
import { hasNoRuns } from '@chaosforge/domain/runs';
import { TABLES } from '@chaosforge/domain/database';
import { startWorker } from '@chaosforge/worker';
import { EXIT, Failure } from '../exit.js';
import { ApiClient } from '../remote/api-client.js';
import { playHouseBots } from '../serve/house-bots.js';
import { requireFreePort } from '../serve/port.js';
import { findSite, loadSite } from '../serve/site.js';
import { Storage } from '../serve/storage.js';
import { Teardown } from '../serve/teardown.js';
import type { Terminal } from '../terminal.js';

/** A service that fails to stop must not keep the database from being stopped after it. */
const DRAIN_MS_MAX = 20_000;

interface Options {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly demo: boolean;
  readonly site: boolean;
}

export async function run(options: Options, terminal: Terminal): Promise<void> {
  const stop = stopSignal();
  await Teardown.after((teardown) => serve(options, terminal, teardown, stop));
}

/** Starts each service, adds its stop to the teardown, and returns when it is time to stop. */
async function serve(
  { port, host, data, demo, site: withSite }: Options,
  terminal: Terminal,
  teardown: Teardown,
  stop: AbortSignal,
): Promise<void> {
  const stopAsked = once(stop, 'abort').then(() => undefined);
  const closeOnExit = (service: { close(): Promise<void> }): void =>
    teardown.add(() => endsWithin(DRAIN_MS_MAX, service.close()));

  const storage = new Storage(data, teardown);
  const chosen = {
    CHAOSFORGE_HOST: host,
    CHAOSFORGE_PORT: String(port),
    CHAOSFORGE_LOG_LEVEL: process.env.CHAOSFORGE_LOG_LEVEL ?? 'warn',
  };
  const settings = storage.settings(chosen);
  await requireFreePort(host, port);
  const siteFolder = withSite ? findSite() : undefined;
  const signingKey = settings.signingKey ?? storage.signingKey();
  const database = await storage.database();
  const config = storage.settings({
    ...chosen,
    DATABASE_URL: database.url,
    CHAOSFORGE_SIGNING_KEY: signingKey,
  });
  await migrate(database.url, TABLES);
  storage.share(database);
  const wantsDemo = demo && (await hasNoRuns(database.url));

  const monitor = new Monitor();
  const probes = await monitor.listen(config);
  if (probes) closeOnExit(probes);
  const renewSigningKey = settings.signingKey ? undefined : () => storage.renewSigningKey();
  const worker = await startWorker(config, { renewSigningKey });
  closeOnExit(worker);
  const site = siteFolder === undefined ? undefined : await loadSite(siteFolder);
  if (site) closeOnExit(site);
  const api = await startApi(config, { fallback: site?.handle });
  closeOnExit(api);
  monitor.watch(api.health, worker.health);
  process.env.CHAOSFORGE_API_URL = api.url;
  if (stop.aborted) return;

  terminal.note(`Database: ${database.place}`);
  terminal.print({ url: api.url }, `${site ? 'Chaosforge' : 'The API'} is ready at ${api.url}`);
  if (wantsDemo) {
    playHouseBots(new ApiClient(api.url, { signal: stop })).catch((error: unknown) => {
      if (!stop.aborted) terminal.note(`The house bots stopped early. ${String(error)}`);
    });
  }

  const failure = await Promise.race([stopAsked, database.failure]);
  if (failure) throw new Failure(failure.message, EXIT.doesNotHold);
}

/** A second signal changes nothing, since under npm one Ctrl-C arrives twice. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return stop.signal;
}

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { RunningService, Service } from './platform.js';
import { SECOND_MS } from './clock.js';
import { loadConfig, type Config } from './config.js';
import { withDatabase, type Tables } from './database/data-source.js';
import { assertMigrated } from './database/migrate.js';
import { createLog, type Log } from './log.js';
import { Monitor } from './monitoring/monitor.js';
import { NotYetError, SetupError } from './setup-error.js';

// Each step of a stop has a deadline of its own. This one is for a fault in those.
const SHUTDOWN_MS_MAX = 25 * SECOND_MS;
const RETRY_MS = SECOND_MS;

const V8_FLAGS = [
  // On a machine with much memory, V8 lets garbage grow to three times what is in use before it collects.
  '--heap-growing-percent=40',
  // V8 would take the driver's results for long-lived, and keep their rows until a full collection.
  '--no-allocation-site-pretenuring',
];

interface Program {
  readonly name: 'api' | 'worker';
  readonly tables: Tables;
  /** Refuses settings that will not do, before any wait for the database. */
  readonly check?: (config: Config) => unknown;
  readonly start: (config: Config) => Promise<RunningService>;
}

/** Runs a service as the whole process: settings from the environment, and drained on a signal. */
export async function runAsProcess(program: Program): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  try {
    const config = loadConfig();
    program.check?.(config);
    await run(program, config);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 2;
  }
}

async function run(program: Program, config: Config): Promise<void> {
  const log = createLog(config, program.name);
  // Node's own report would print an error's fields, and a failed query's hold secrets.
  process.on('uncaughtException', (err) => {
    log.error({ err }, 'crashed');
    process.exit(1);
  });
  const stop = stopSignal(config, log);
  const monitor = new Monitor();
  const probes = await monitor.listen(config);
  try {
    const service = await startWhenPossible(program, config, monitor, log, stop);
    if (service) await serve(service, config, monitor, stop);
    log.info('stopped');
  } finally {
    await probes?.close();
  }
}

async function serve(
  service: RunningService,
  config: Config,
  monitor: Monitor,
  stop: AbortSignal,
): Promise<void> {
  monitor.watch(service.health);
  if (!stop.aborted) await once(stop, 'abort');
  service.health.markStopping();
  // Load balancers take a moment to notice, and go on sending requests until they do.
  await sleep(config.drainMs);
  await service.close();
}

/** A restart would bring neither a database nor its schema, so the process waits, alive but unready. */
async function startWhenPossible(
  { name, tables, start }: Program,
  config: Config,
  monitor: Monitor,
  log: Log,
  stop: AbortSignal,
): Promise<RunningService | undefined> {
  let probeServer: Service | undefined;
  try {
    for (let lastReason = ''; !stop.aborted;) {
      try {
        await withDatabase(config.databaseUrl, tables, assertMigrated, config.timeouts);
        await probeServer?.close();
        probeServer = undefined;
        return await start(config);
      } catch (error) {
        if (!(error instanceof NotYetError)) throw error;
        if (error.message !== lastReason) log.warn({ reason: error.message }, 'waiting');
        lastReason = error.message;
        if (name === 'api') probeServer ??= await monitor.serveProbes(config);
        await sleep(RETRY_MS);
      }
    }
    return undefined;
  } finally {
    await probeServer?.close();
  }
}

function stopSignal({ drainMs }: Config, log: Log): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop.abort(signal));
  stop.signal.addEventListener('abort', () => {
    log.info({ signal: String(stop.signal.reason) }, 'stopping');
    const giveUp = (): void => {
      log.error('could not finish the work in hand');
      process.exit(1);
    };
    setTimeout(giveUp, drainMs + SHUTDOWN_MS_MAX).unref();
  });
  return stop.signal;
}

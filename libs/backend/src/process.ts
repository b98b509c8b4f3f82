import type { Service } from './backend.js';
import { SECOND_MS } from './clock.js';
import { loadConfig, type Config } from './config.js';
import { SetupError } from './setup-error.js';

// Closing a queue waits for its database without limit.
const SHUTDOWN_MS_MAX = 25 * SECOND_MS;

/** Runs a service as the whole process: settings from the environment, and drained on a signal. */
export async function runAsProcess(start: (config: Config) => Promise<Service>): Promise<void> {
  const stopAsked = new Promise((resolve) => {
    process.once('SIGTERM', resolve).once('SIGINT', resolve);
  });
  try {
    const service = await start(loadConfig());
    await stopAsked;
    setTimeout(() => process.exit(1), SHUTDOWN_MS_MAX).unref();
    await service.close();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exitCode = 2;
  }
}

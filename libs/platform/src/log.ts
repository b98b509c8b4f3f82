import type { LoggerService } from '@nestjs/common';
import { pino, type LogFn } from 'pino';
import { MINUTE_MS } from './clock.js';
import type { Config } from './config.js';
import { messageOf } from './database/errors.js';

/** JSON lines on standard error. A class, so that Nest can inject it. */
export abstract class Log {
  abstract readonly debug: LogFn;
  abstract readonly info: LogFn;
  abstract readonly warn: LogFn;
  abstract readonly error: LogFn;
}

export function createLog(config: Config, service: string): Log {
  return pino(
    {
      level: config.logLevel,
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    process.stderr,
  );
}

// A failed query carries its parameters, which may be secrets, so only these fields are logged.
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: messageOf(error), stack: error.stack };
}

/** Warns of an error that may come many times a second, as in an outage: once a minute for each cause. */
export function throttledWarner(log: Log, message: string): (err: unknown) => void {
  const warned = new Set<string>();
  return (err) => {
    const cause = String(err);
    if (warned.has(cause)) return;
    warned.add(cause);
    setTimeout(() => warned.delete(cause), MINUTE_MS).unref();
    log.warn({ err }, message);
  };
}

/** Sends Nest's own messages to the log, its start-up chatter at debug level. */
export function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (err: unknown) => log.error({ err }, 'framework error'),
  };
}

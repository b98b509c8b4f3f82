import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { SetupError } from './setup-error.js';
import { weakSecrets } from './weak-secrets.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** The settings of one process. A class, so that Nest can inject it. */
export abstract class Config {
  abstract readonly databaseUrl: string;
  abstract readonly redisUrl: string | undefined;
  abstract readonly signingKey: string | undefined;
  abstract readonly host: string;
  abstract readonly port: number;
  abstract readonly metricsPort: number | undefined;
  abstract readonly drainMs: number;
  abstract readonly publicOrigin: string | undefined;
  abstract readonly trustedProxies: readonly string[];
  abstract readonly rateLimit: boolean;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
  abstract readonly poolSize: number;
  abstract readonly workerConcurrency: number;
  abstract readonly sweepIntervalMs: number;
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

// No message repeats the value: several of these hold passwords.
const settings = z.object({
  DATABASE_URL: z
    .string('must be set, to a postgres:// URL')
    .regex(/^postgres(ql)?:\/\//, 'must be a postgres:// URL'),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be a redis:// URL' }).optional(),
  CHAOSFORGE_SIGNING_KEY: z
    .string()
    .regex(/^[\da-f]{64}$/i, 'must be 64 hex digits')
    .toLowerCase()
    .optional(),
  CHAOSFORGE_HOST: z.string().default('127.0.0.1'),
  CHAOSFORGE_PORT: wholeNumber(0, 65_535).default(4_000),
  CHAOSFORGE_METRICS_PORT: wholeNumber(1, 65_535).optional(),
  CHAOSFORGE_DRAIN_MS: wholeNumber(0, 60_000).default(0),
  CHAOSFORGE_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' })
    .transform((url) => new URL(url).origin)
    .optional(),
  CHAOSFORGE_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((item) => item.trim()))
    .refine(
      (list) => list.every((item) => addressOrRange.safeParse(item).success && !/\/0$/.test(item)),
      'must be IP addresses or CIDR ranges narrower than /0, separated by commas',
    )
    .default([]),
  CHAOSFORGE_RATE_LIMIT: z.enum(['on', 'off'], 'must be on or off').default('on'),
  CHAOSFORGE_LOG_LEVEL: z
    .enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)
    .default('info'),
  CHAOSFORGE_POOL_SIZE: wholeNumber(1, 200).default(10),
  CHAOSFORGE_WORKER_CONCURRENCY: wholeNumber(1, 200).default(4),
  CHAOSFORGE_SWEEP_MS: wholeNumber(10, 3_600_000).default(5_000),
});

export const SETTING_NAMES: readonly string[] = Object.keys(settings.shape);

/** Reads and checks the settings. An empty variable counts as unset. */
export function loadConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const parsed = settings.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
    throw new SetupError(`${faults.join('; ')}.`);
  }
  const { data } = parsed;
  const config = {
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    signingKey: data.CHAOSFORGE_SIGNING_KEY,
    host: data.CHAOSFORGE_HOST,
    port: data.CHAOSFORGE_PORT,
    metricsPort: data.CHAOSFORGE_METRICS_PORT,
    drainMs: data.CHAOSFORGE_DRAIN_MS,
    publicOrigin: data.CHAOSFORGE_PUBLIC_URL,
    trustedProxies: data.CHAOSFORGE_TRUSTED_PROXIES,
    rateLimit: data.CHAOSFORGE_RATE_LIMIT === 'on',
    logLevel: data.CHAOSFORGE_LOG_LEVEL,
    poolSize: data.CHAOSFORGE_POOL_SIZE,
    workerConcurrency: data.CHAOSFORGE_WORKER_CONCURRENCY,
    sweepIntervalMs: data.CHAOSFORGE_SWEEP_MS,
  };
  const weak = env.NODE_ENV === 'production' ? weakSecrets(config) : [];
  if (weak.length > 0) throw new SetupError(`${weak.join('; ')}.`);
  return config;
}

/** A new value for `CHAOSFORGE_SIGNING_KEY`: an Ed25519 private key. */
export function newSigningKey(): string {
  return randomBytes(32).toString('hex');
}

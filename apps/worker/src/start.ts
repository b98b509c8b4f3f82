import {
  BackendModule,
  BulkJobs,
  explainedToOperator,
  nestLogger,
  openBackend,
  SetupError,
  type Clock,
  type Config,
  type Part,
} from '@chaosforge/backend';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Chores } from './chores/chores.js';
import { Sweeper } from './chores/sweeper.js';
import { Painter } from './orbs/painter.js';
import { Settlement } from './verification/settlement.js';
import { Signer } from './verification/signer.js';
import { Verifier } from './verification/verifier.js';

export interface WorkerOptions {
  clock?: Clock;
  /** Gives a key to take the place of the signing key, once that is revoked. */
  renewSigningKey?: () => string;
}

@Module({ providers: [Verifier, Settlement, Painter, Sweeper, BulkJobs, Chores] })
class WorkerModule {}

export function signingKeyOf({ signingKey }: Config): string {
  if (signingKey) return signingKey;
  throw new SetupError('CHAOSFORGE_SIGNING_KEY must be set, to 64 hex digits.');
}

/** Starts verifying runs and doing the chores. Closing it finishes the work in hand. */
export async function startWorker(config: Config, options: WorkerOptions = {}): Promise<Part> {
  const signingKey = signingKeyOf(config);
  const backend = await openBackend(config, 'worker', options.clock);
  try {
    const signer = await Signer.open(backend, signingKey, options.renewSigningKey);
    const app = await NestFactory.createApplicationContext(
      {
        module: WorkerModule,
        imports: [BackendModule.of(backend)],
        providers: [{ provide: Signer, useValue: signer }],
      },
      { logger: nestLogger(backend.log), abortOnError: false },
    );
    backend.log.info('worker started');
    return {
      health: backend.health,
      async close() {
        backend.health.leave();
        await app.close();
        await backend.close();
      },
    };
  } catch (error) {
    await backend.close();
    throw explainedToOperator(error);
  }
}

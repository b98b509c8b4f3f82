import {
  BackendModule,
  nestLogger,
  openBackend,
  SetupError,
  type Clock,
  type Config,
  type Service,
} from '@chaosforge/backend';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Chores } from './chores/chores.js';
import { Sweeper } from './chores/sweeper.js';
import { Settlement } from './verification/settlement.js';
import { Signer } from './verification/signer.js';
import { Verifier } from './verification/verifier.js';

export interface WorkerOptions {
  clock?: Clock;
}

@Module({ providers: [Verifier, Settlement, Sweeper, Chores] })
class WorkerModule {}

/** Starts verifying runs and doing the chores. Closing it finishes the work in hand. */
export async function startWorker(config: Config, options: WorkerOptions = {}): Promise<Service> {
  if (!config.signingKey) {
    throw new SetupError('CHAOSFORGE_SIGNING_KEY must be set, to 64 hex digits.');
  }
  const backend = await openBackend(config, 'worker', options.clock);
  try {
    const signer = await Signer.open(backend, config.signingKey);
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
      async close() {
        await app.close();
        await backend.close();
      },
    };
  } catch (error) {
    await backend.close();
    throw error;
  }
}

import { JobQueue } from './job-queue';

export const queue = new JobQueue(
  () => new Worker(new URL('./thread.ts', import.meta.url), { type: 'module' }),
);

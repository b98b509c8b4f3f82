// The baseline: a BullMQ worker on PostgreSQL that does nothing with its jobs.
import { createPostgresBackend, Worker } from 'bullmq';

const { queue, ...options } = JSON.parse(process.argv[2]);
const worker = new Worker(queue, async () => {}, options, createPostgresBackend);
await worker.waitUntilReady();
process.send('ready');

export { startWorker, type WorkerOptions } from './start.js';

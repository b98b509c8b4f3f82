export { Chores } from './chores.js';
export { startWorker, type WorkerOptions } from './start.js';

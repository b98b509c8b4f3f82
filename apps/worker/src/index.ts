export { Chores } from './chores/chores.js';
export { startWorker, type WorkerOptions } from './start.js';

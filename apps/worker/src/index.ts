export { Chores } from './chores.js';
export { startWorker } from './start.js';

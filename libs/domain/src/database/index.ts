export { TABLES } from './tables.js';

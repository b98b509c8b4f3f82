export * from './daily-store.js';

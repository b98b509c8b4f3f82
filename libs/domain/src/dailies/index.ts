export * from './daily-disclosure.js';
export * from './daily-store.js';
export type { Daily } from './daily.entity.js';

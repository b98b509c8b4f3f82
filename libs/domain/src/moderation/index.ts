export * from './audit.js';
export * from './bulk-jobs.js';
export * from './moderation.js';
export * from './moderation.entities.js';
export * from './pace.js';
export * from './reports.js';
export * from './roles.js';

export * from './credential.entity.js';
export * from './erasures.js';
export * from './follow.entity.js';
export * from './idle-guests.js';
export * from './name-keys.js';
export * from './names.js';
export * from './player.entity.js';
export * from './progress.js';

export * from './revocations.js';
export * from './sign-again.js';
export * from './signing-key.entity.js';
export * from './signing-keys.js';

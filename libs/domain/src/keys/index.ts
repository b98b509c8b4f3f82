export * from './revocations.js';
export * from './signer.js';
export * from './signing-key.entity.js';
export { keyListOf, revokedKeysAt, revokeKeys } from './signing-keys.js';

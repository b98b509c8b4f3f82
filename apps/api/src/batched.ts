export { batched, batchedBy, type Loader } from '@chaosforge/platform';

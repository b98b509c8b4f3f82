export { RateLimits } from '@chaosforge/domain/limits';

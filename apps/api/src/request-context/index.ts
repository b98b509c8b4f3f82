export { Allow } from './allow.js';
export { Loaders } from './loaders.js';
export { Ctx, RequestContext, type GraphqlContext } from './request-context.js';
